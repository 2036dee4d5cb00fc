#include "grade/classroom/html.hpp"

#include <fmt/format.h>

#include <array>

#include "core/seal.hpp"
#include "grade/classroom/result.hpp"
#include "scene/layout.hpp"
#include "scene/svg.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view style = R"(
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { font-size: 1.7rem; line-height: 1.2; margin-bottom: .5rem; }
h2 { font-size: 1.15rem; margin: 1.6rem 0 .4rem; break-after: avoid; }
p { margin: .5rem 0; white-space: pre-wrap; }
table { border-collapse: collapse; margin: .7rem 0; display: block; overflow-x: auto; }
th, td { border-bottom: 1px solid #c9ced6; padding: .25rem .9rem .25rem 0; text-align: left; vertical-align: top; }
td:not(:last-child) { white-space: nowrap; }
tr, figure { break-inside: avoid; }
p:has(+ table, + figure) { break-after: avoid; }
h2:last-child, h2:has(+ p:last-child) { break-before: avoid; }
figure { margin: .8rem 0; }
svg { max-width: 100%; height: auto; max-height: 26rem; }
code { font: .92em ui-monospace, Consolas, monospace; background: #eef0f3; padding: 0 .2em; border-radius: .2em; }
pre { font: .82rem/1.4 ui-monospace, Consolas, monospace; background: #f5f6f8; padding: .4rem 0; white-space: pre-wrap; overflow-wrap: anywhere; }
pre span { display: block; padding-left: 7ch; text-indent: -7ch; }
pre span::before { content: attr(data-margin); display: inline-block; width: 6ch; margin-right: 1ch; text-indent: 0; text-align: right; white-space: pre; color: #566070; }
.blamed, .removed { background: #fde3e0; }
.added { background: #dcf3e1; }
.pass { color: #146c2e; font-weight: bold; }
.fail { color: #b3261e; font-weight: bold; }
.unknown { color: #7a5900; font-weight: bold; }
.skipped { color: #566070; }
@media screen and (max-width: 36rem) {
  .checks thead { display: none; }
  .checks tbody { display: block; }
  .checks tr { display: flex; flex-wrap: wrap; column-gap: .6rem; padding: .3rem 0; border-bottom: 1px solid #c9ced6; font-size: .9rem; }
  .checks td { padding: 0; border: 0; }
  .checks td:first-child { flex: 1; font-weight: bold; }
  .checks td:last-child { width: 100%; }
}
@page { margin: 18mm; }
@media print { body { font-size: 10.5pt; margin: 0; padding: 0; max-width: none; } table { display: table; } th, td { padding-block: .1rem; } svg { max-height: 9cm; } }
)";

// Messages put a variable's name between backticks. What is in quotation marks is a user's own, and stays so.
std::string with_code(std::string_view markup) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> brackets{
      {{"`", "`"}, {"\"", "\""}, {"«", "»"}}};
  std::string result;
  while (!markup.empty()) {
    std::size_t size = 1;
    for (const auto& [opening, closing] : brackets) {
      const std::size_t end =
          markup.starts_with(opening) ? markup.find(closing, opening.size()) : markup.npos;
      if (end != markup.npos) size = end + closing.size();
    }
    if (markup.front() == '`' && size > 2)
      result += fmt::format("<code>{}</code>", markup.substr(1, size - 2));
    else
      result += markup.substr(0, size);
    markup.remove_prefix(size);
  }
  return result;
}

std::optional<Standing> standing_named(const Text& text) {
  for (const Standing standing : {Standing::pass, Standing::fail, Standing::skipped, Standing::unknown}) {
    if (text == name_of(standing)) return standing;
  }
  return std::nullopt;
}

struct BlockWriter {
  std::string operator()(const Heading& heading) const { return element("h2", heading.text) + '\n'; }
  std::string operator()(const Paragraph& paragraph) const {
    return "<p>" + with_code(markup_text(paragraph.text.in(language))) + "</p>\n";
  }
  std::string operator()(const Picture& picture) const {
    return "<figure>" + svg_of(draw(picture, language)) + "</figure>\n";
  }

  // The numbers and signs are not text, so that a copy of the code runs.
  std::string operator()(const Listing& listing) const {
    std::string markup = "<pre>";
    for (const Listing::Line& line : listing.lines) {
      const std::string typed = line.typed.empty() ? "" : element("b", line.typed);
      markup += fmt::format("<span class=\"{}\" data-margin=\"{}{}\">{}{}\n</span>", line.style_name(),
                            line.number > 0 ? std::to_string(line.number) : "", line.sign(),
                            markup_text(line.text.in(language)), typed);
    }
    return markup + "</pre>\n";
  }

  std::string operator()(const Table& table) const {
    const bool is_of_checks = has_any(table.rows, [](const std::vector<Text>& cells) {
      return has_any(cells, [](const Text& cell) { return standing_named(cell).has_value(); });
    });
    std::string markup = is_of_checks ? "<table class=\"checks\">\n" : "<table>\n";
    if (!table.header.empty()) markup += "<thead>" + row("th", table.header) + "</thead>\n";
    for (const std::vector<Text>& cells : table.rows) markup += row("td", cells) + '\n';
    return markup + "</table>\n";
  }

  [[nodiscard]] std::string row(std::string_view tag, const std::vector<Text>& cells) const {
    std::string markup = "<tr>";
    for (const Text& cell : cells) markup += element(tag, cell);
    return markup + "</tr>";
  }

  [[nodiscard]] std::string element(std::string_view tag, const Text& text) const {
    const std::optional<Standing> standing = standing_named(text);
    const std::string colour = standing ? " class=\"" + style_of(*standing) + '"' : "";
    return fmt::format("<{0}{1}>{2}</{0}>", tag, colour, markup_text(text.in(language)));
  }

  Language language;
};

}  // namespace

std::string html_of(const Report& report, Language language) {
  const BlockWriter write{language};
  const Text& title = std::get<Heading>(report.front()).text;
  std::string page = fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}
<style>{}</style>
</head>
<body>
<main>
{}
)",
                                 language == Language::spanish ? "es" : "en", write.element("title", title),
                                 style, write.element("h1", title));
  for (std::size_t i = 1; i < report.size(); ++i) page += std::visit(write, report[i]);
  return sealed(page + "</main>\n</body>\n</html>\n<!-- ", " -->\n");
}

}  // namespace recreo::grade
