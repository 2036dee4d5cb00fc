// The class that the lab has open: its record, with the worksheet and any mend that is being tried.
#pragma once

#include "front/lab/interpreter.hpp"
#include "front/lab/parts.hpp"
#include "grade/classroom/enrolment.hpp"
#include "grade/classroom/grader.hpp"
#include "grade/classroom/worksheet.hpp"

namespace recreo::lab {

// A student is a number that stays theirs, whoever joins or leaves. Whatever throws BadInput changes nothing.
class Assignment {
 public:
  Assignment(const grade::Exercise& exercise, const Settings& settings, Work work);

  [[nodiscard]] const grade::Exercise& exercise() const { return exercise_; }
  [[nodiscard]] const grade::Grader& grader() const { return *grader_; }
  [[nodiscard]] const grade::Record& record() const { return record_; }
  [[nodiscard]] const std::optional<grade::Worksheet>& worksheet() const { return worksheet_; }
  [[nodiscard]] const std::vector<int>& students() const { return students_; }  // in the record's order
  [[nodiscard]] const grade::Entry& entry(int student) const;

  void configure(const Settings& settings);
  void enrol(std::vector<grade::Arrival> arrivals, const std::vector<Text>& notes);
  void remove(int student);
  void use(std::optional<grade::Worksheet> worksheet);

  void open(grade::Record record);
  [[nodiscard]] std::string record_text() const;
  void load(std::string_view parts);
  std::string take_changes() { return changed_.take(record_); }

  // The program that a cell is to run. What is then examined or given up is that one, even if the class has
  // changed meanwhile.
  grade::Submission hand_out(int student);
  void examine(int student, const Interpreter& interpreter);
  void give_up(int student, const Text& reason);

  // Gives a stand-in for the student, with no decision but that mend.
  int try_mend(int student, const std::vector<grade::SubmittedFile>& edited);
  // With `stand_in`, the decision takes that mend.
  void decide(const std::vector<int>& students, grade::DecisionChange change, std::optional<int> stand_in);

  [[nodiscard]] grade::Result result(int student) const;
  [[nodiscard]] grade::Gradebook book() const;

 private:
  struct Errand {
    grade::Submission program;
    std::shared_ptr<const grade::Grader> grader;
  };
  struct Trial {
    int student;
    int stand_in;
    grade::Entry entry;
  };

  [[nodiscard]] std::shared_ptr<grade::Grader> grader_for(const grade::Record& record) const;
  grade::Entry& entry_to_change(int student);
  Errand take_errand(int student);
  void finish(int student, const Errand& errand, grade::Attempt attempt);
  // After any change to who is in the class, or to the rubric.
  void take_stock();

  const grade::Exercise& exercise_;
  Work work_;
  grade::Record record_;
  std::shared_ptr<grade::Grader> grader_;
  ChangedParts changed_;

  std::map<std::string, int> numbers_;  // by the entry's key
  int next_number_ = 0;
  std::vector<int> students_;
  std::map<int, std::size_t> places_;
  std::map<int, Errand> errands_;
  std::optional<Trial> trial_;

  std::optional<grade::Worksheet> worksheet_;
  std::vector<Text> worksheet_notes_;
  std::vector<std::optional<double>> sheet_marks_;  // in the record's order
};

}  // namespace recreo::lab
