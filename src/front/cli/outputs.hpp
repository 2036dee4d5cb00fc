#pragma once

#include <filesystem>

#include "front/cli/invocation.hpp"
#include "games/findings.hpp"

namespace recreo::cli {

// Throws now what writing an output would throw after the work is done. Also refuses to write over a file
// that the command reads or writes otherwise, or over someone's work.
void check_outputs(const Invocation& invocation);

// Shows what solving or simulating found, in each of the ways asked for.
void present(const Invocation& invocation, const std::function<Findings(const Work&)>& find);

// Writes files, and then shows the findings even if one of those fails. The first failure is thrown at the
// end.
void present(const Invocation& invocation, const Findings& findings,
             const std::vector<std::function<void()>>& writes);

// For --csv.
void write_spreadsheet(const Invocation& invocation, const Findings& findings);
void write_csv(const Invocation& invocation, std::string_view bytes);

// For --feedback, with the path of each report within the folder or zip.
void check_feedback(const Invocation& invocation, const std::vector<std::string>& paths);
void write_feedback(const Invocation& invocation, const std::vector<std::string>& paths,
                    const std::function<std::string(std::size_t)>& page);
// Where the reports of an earlier run are, which may be among the students' work.
std::vector<std::filesystem::path> earlier_feedback(const Invocation& invocation);

}  // namespace recreo::cli
