// Jupyter's and Colab's notebooks (.ipynb).
#pragma once

#include <vector>

#include "core/unpacked.hpp"

namespace recreo::grade {

// Each code cell, after a line that is exactly `# %%`. Throws BadInput, which calls the file `name`, if it is
// damaged or is not in Python.
std::string code_of_notebook(std::string_view json, std::string_view name);

// Adds the files that each notebook writes with `%%writefile`, and empties those cells. A notebook that has
// no other Python is taken out.
std::vector<Unpacked> with_written_files(std::vector<Unpacked> files);

}  // namespace recreo::grade
