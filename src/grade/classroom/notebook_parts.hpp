// A notebook is run cell by cell, so it may hold several exercises, and trials that went wrong. Cells that
// share no variable or function are separate programs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace recreo::grade {

struct NotebookPart {
  std::vector<int> cells;  // from 1
  std::string code;        // of the whole notebook, in which the other cells keep only their imports
  std::string own_code;    // of these cells alone, without their imports
};

// `code` is as code_of_notebook gives it. Gives the parts that have a loop or a function, the longest first,
// or nothing if the notebook is all of one piece.
std::vector<NotebookPart> parts_of_notebook(std::string_view code);

}  // namespace recreo::grade
