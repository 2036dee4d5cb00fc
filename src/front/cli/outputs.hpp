#pragma once

#include <filesystem>

#include "front/cli/invocation.hpp"
#include "games/findings.hpp"

namespace recreo::cli {

// Fails before the work begins if an output file cannot be written, is also another of the command's files,
// or would replace a file that Recreo did not write.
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
