// Work joins a record, and takes the place of nobody's but its own author's.
#pragma once

#include "grade/classroom/record.hpp"
#include "grade/classroom/roll.hpp"

namespace recreo::grade {

struct Arrival {
  enum class Effect {
    joins,
    same,
    replaces,
    // These two are set aside: a report with no program, and the download again after a correction.
    lacks_program,
    is_superseded,
  };

  HandIn work;
  std::optional<std::size_t> entry{};  // the student whose work it is, if the record has them
  Effect effect = Effect::joins;
};

// Who each is. Where that is in doubt, the work joins as another student's: a row too many is plain to see.
// `names` may say, for each, whose it is. Throws BadInput if one of those is only like a student's.
std::vector<Arrival> arrivals_in(const Record& record, std::vector<HandIn> works, const Text& title,
                                 const std::vector<std::string>& names = {});

// Gives the place of each in the record. Throws BadInput if the class would be too large.
std::vector<std::size_t> enrol(Record& record, std::vector<Arrival> arrivals, const std::vector<Text>& notes);

// Who joins, and whose work changes.
std::vector<Text> news_of(const std::vector<Arrival>& arrivals);

// By a name, an ID, a file, or some words of a name. Throws BadInput unless that fits just one student.
std::size_t student_called(const Record& record, const std::string& typed);

}  // namespace recreo::grade
