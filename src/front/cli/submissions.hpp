// From the files, folders and zips that were named to a list of students.
#pragma once

#include "front/cli/invocation.hpp"
#include "grade/classroom/roll.hpp"
#include "grade/computer/host.hpp"

namespace recreo::cli {

struct Submissions {
  grade::Roll roll;  // in the order of the arguments
  // For each student: what runs outside the sandbox in place of their files, if anything does.
  std::vector<std::vector<std::string>> commands;

  [[nodiscard]] grade::Host host_for(std::size_t student, const std::function<bool()>& go_on) const {
    return student >= commands.size() || commands[student].empty()
               ? grade::computer_host(go_on)
               : grade::command_host(commands[student], go_on);
  }
};

// One that cannot be read has that as its obstacle, unless none can: then the first one's BadInput is thrown.
Submissions submissions_of(const Invocation& invocation, const grade::WantedProgram& wanted);

// The one program at `path`, with all that is beside it. Throws BadInput if there are several, or it cannot
// be read.
Submissions own_program_at(const Invocation& invocation, const std::string& path,
                           const grade::WantedProgram& wanted);

// What --give names: a file, or the files in a folder.
std::vector<grade::SubmittedFile> gifts_in(const Settings& settings);

}  // namespace recreo::cli
