/* The streams as they were before namespaces, when names such as `count` and `left` were free. */
#pragma once

#include <iostream>

using std::cerr;
using std::cin;
using std::cout;
using std::endl;
using std::flush;
using std::ios;
using std::istream;
using std::ostream;

namespace recreo_granted {
using std::dec;
using std::ends;
using std::hex;
using std::oct;
using std::string;
using std::ws;
}  // namespace recreo_granted
using namespace recreo_granted;
