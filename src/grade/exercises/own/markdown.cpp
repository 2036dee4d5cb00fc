#include "grade/exercises/own/markdown.hpp"

#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

// Stars round words are taken off, and those of `2 ** n` or `a*b*c` stay.
std::string without_emphasis(std::string_view line) {
  const auto is_edge = [&](std::size_t place) {
    return place >= line.size() || contains(" (),.:;!?", line.substr(place, 1));
  };
  std::string plain;
  for (std::size_t place = 0; place < line.size(); ++place) {
    const std::size_t start = std::min(line.find_first_not_of('*', place), line.size());
    const std::size_t end = start > place && start < line.size() && line[start] != ' ' && is_edge(place - 1)
                                ? line.find('*', start)
                                : line.npos;
    const std::string_view stars = line.substr(place, start - place);
    if (end == line.npos || line[end - 1] == ' ' || !line.substr(end).starts_with(stars) ||
        !is_edge(end + stars.size())) {
      plain += stars.empty() ? line.substr(place, 1) : stars;
      place = std::max(place + 1, start) - 1;
      continue;
    }
    plain += line.substr(start, end - start);
    place = end + stars.size() - 1;
  }
  return plain;
}

bool is_rule(std::string_view line) {
  return line.size() > 2 && line.find_first_not_of("-=*_|: ") == line.npos;
}

bool is_bullet(std::string_view line) {
  return line.size() > 1 && contains("-*+", line.substr(0, 1)) && line[1] == ' ';
}

template <class Kind>
Kind& open_block(Report& report, bool goes_on) {
  if (!goes_on || report.empty() || !std::holds_alternative<Kind>(report.back())) report.emplace_back(Kind{});
  return std::get<Kind>(report.back());
}

}  // namespace

bool begins_item(std::string_view line) {
  std::string_view rest = line;
  const std::string_view mark = take_word(rest);
  return is_bullet(line) || line.starts_with("•") ||
         (mark.size() <= 3 && (mark.ends_with(')') || mark.ends_with('.')));
}

std::string heading_in(std::string_view line) {
  line = trimmed(line);
  line.remove_prefix(std::min(line.find_first_not_of('#'), line.size()));
  return without_emphasis(trimmed(line));
}

Report report_of_markdown(std::string_view text) {
  constexpr std::size_t shortest_wrapped = 50;  // a shorter line was ended on purpose
  Report report;
  std::string paragraph;
  const auto end_paragraph = [&] {
    if (!paragraph.empty()) report.emplace_back(Paragraph{verbatim(without_emphasis(paragraph))});
    paragraph.clear();
  };
  bool is_code = false;
  std::string_view last;
  for (const std::string_view whole_line : split(text, "\n")) {
    const std::string_view line = trimmed(whole_line);
    const bool is_fence = line.starts_with("```");
    const bool is_aligned = paragraph.empty() && !begins_item(line) && !line.empty() &&
                            (whole_line.starts_with("    ") || whole_line.starts_with('\t'));
    const bool is_block = is_fence || is_code || is_aligned || line.empty() || is_rule(line) ||
                          line.starts_with('#') || line.starts_with('|');
    if (is_block || begins_item(line) || last.size() < shortest_wrapped) end_paragraph();
    if (is_fence) {
      is_code = !is_code;
    } else if (is_code || is_aligned) {
      open_block<Listing>(report, !last.starts_with("```"))
          .lines.push_back({.text = verbatim(with_tabs_expanded(whole_line))});
    } else if (line.starts_with('#')) {
      report.emplace_back(Heading{verbatim(heading_in(line))});
    } else if (line.starts_with('|') && !is_rule(line)) {
      auto& table = open_block<Table>(report, !last.empty());
      std::vector<Text> cells =
          mapped(split(line.substr(1, line.size() - (line.ends_with('|') ? 2 : 1)), "|"),
                 [](std::string_view cell) { return verbatim(without_emphasis(trimmed(cell))); });
      if (!table.header.empty()) cells.resize(table.header.size());
      (table.header.empty() ? table.header : table.rows.emplace_back()) = std::move(cells);
    } else if (!is_block) {
      paragraph += is_bullet(line) ? "•" : paragraph.empty() ? "" : " ";
      paragraph += line.substr(is_bullet(line) ? 1 : 0);
    }
    last = line;
  }
  end_paragraph();
  return report;
}

}  // namespace recreo::grade::own
