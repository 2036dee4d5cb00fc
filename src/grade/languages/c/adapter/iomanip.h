/* As iostream.h, for widths and decimals. */
#include <iomanip>
#include <iostream.h>

using std::resetiosflags;
using std::setfill;
using std::setiosflags;
using std::setprecision;
using std::setw;
