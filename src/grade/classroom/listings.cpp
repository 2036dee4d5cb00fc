#include "grade/classroom/listings.hpp"

#include "grade/classroom/file_names.hpp"

namespace recreo::grade {
namespace {

using CodeLines = std::vector<std::string_view>;

CodeLines lines_in(std::string_view code) {
  if (code.ends_with('\n')) code.remove_suffix(1);
  return split(code, "\n");
}

Listing::Line listed(const CodeLines& lines, std::size_t at, Listing::Style kind) {
  return {static_cast<int>(at) + 1, kind, verbatim(with_tabs_expanded(lines[at]))};
}

// Every line of both. A slip is mended in a few places, so it is enough to look a little ahead for the next
// line that they share.
std::vector<Listing::Line> merged(const CodeLines& before, const CodeLines& after) {
  constexpr std::size_t farthest = 40;
  std::vector<Listing::Line> lines;
  std::size_t old_at = 0;
  std::size_t new_at = 0;
  const auto next_shared = [&]() -> std::pair<std::size_t, std::size_t> {
    for (std::size_t both = 0; both <= farthest; ++both) {
      for (std::size_t removed = 0; removed <= both; ++removed) {
        const std::size_t i = old_at + removed;
        const std::size_t j = new_at + both - removed;
        if (i < before.size() && j < after.size() && before[i] == after[j]) return {i, j};
      }
    }
    return {std::min(before.size(), old_at + farthest), std::min(after.size(), new_at + farthest)};
  };
  while (old_at < before.size() || new_at < after.size()) {
    const auto [old_end, new_end] = next_shared();
    if (old_end == old_at && new_end == new_at) {
      ++old_at;
      lines.push_back(listed(after, new_at++, Listing::Style::plain));
    }
    for (; old_at < old_end; ++old_at) lines.push_back(listed(before, old_at, Listing::Style::removed));
    for (; new_at < new_end; ++new_at) lines.push_back(listed(after, new_at, Listing::Style::added));
  }
  return lines;
}

Listing changes_in(const std::vector<Listing::Line>& lines) {
  const auto is_changed = [&](std::size_t at) {
    return at < lines.size() && lines[at].style != Listing::Style::plain;
  };
  Listing listing;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (is_changed(at - 1) || is_changed(at) || is_changed(at + 1)) listing.lines.push_back(lines[at]);
  }
  return listing;
}

}  // namespace

std::vector<SubmittedFile> sources_of(const HandIn& work, bool all) {
  std::vector<SubmittedFile> sources = work.submission.files;
  std::erase_if(sources, [](const SubmittedFile& file) { return !is_source(kind_of(file.name)); });
  return all || sources.empty() ? std::move(sources) + work.others : sources;
}

Report program_listing(const Result& result, bool all) {
  Report report;
  for (const SubmittedFile& file : sources_of(result.work, all)) {
    const CodeLines lines = lines_in(file.content);
    Listing listing;
    for (std::size_t at = 0; at < lines.size(); ++at)
      listing.lines.push_back(listed(lines, at, Listing::Style::plain));
    for (const Check& check : result.checks) {
      const Site& site = check.site;
      // The lines of a mended copy may have moved.
      const bool is_here =
          !result.decision.mend && (site.file.empty() ? report.empty() : site.file == file.name);
      if (is_here && site.line > 0 && site.line <= std::ssize(lines))
        listing.lines[site.line - 1].style = Listing::Style::blamed;
    }
    report.emplace_back(Paragraph{say("The file {}:", "El archivo {}:", quote(file.name))});
    report.emplace_back(std::move(listing));
  }
  return report;
}

Report change_listing(const Mend& mend) {
  Report report;
  for (const SubmittedFile& before : mend.before) {
    const SubmittedFile* const after =
        first_where(mend.program.files, [&](const SubmittedFile& file) { return file.name == before.name; });
    if (after == nullptr) continue;
    report.emplace_back(Paragraph{say("The file {}:", "El archivo {}:", quote(before.name))});
    report.emplace_back(changes_in(merged(lines_in(before.content), lines_in(after->content))));
  }
  return report;
}

}  // namespace recreo::grade
