#include "grade/classroom/conversion.hpp"

#include <gmock/gmock.h>

#include "grade/classroom/file_names.hpp"
#include "grade/classroom/notebook.hpp"

namespace recreo::grade {
namespace {

std::string path_and_content(const Unpacked& file) { return file.path + ": " + file.content; }
std::string from_page(std::string_view html) { return path_and_content(converted("onlinetext.html", html)); }

TEST(Conversion, ANotebookIsItsCodeCellsEachAfterAMark) {
  EXPECT_EQ(converted("a.ipynb", R"({"cells": [
      {"source": ["# Title"], "cell_type": "markdown"},
      {"source": ["!pip list\r\n", "# %%\n", "x = 'ñ'"], "cell_type": "code", "outputs": [{"source": "no"}]},
      {"cell_type": "code", "source": []},
      {"cell_type": "raw", "source": "no"},
      {"cell_type": "code", "source": "\n%time y = 2\n"}]})")
                .content,
            "# %%\n!pip list\n# %% \nx = 'ñ'\n# %%\n# %%\n\n%time y = 2\n");
  EXPECT_THROW(converted("a.ipynb", "{}"), BadInput);
}

TEST(Conversion, ANotebooksWrittenFilesLieBesideIt) {
  const std::string cells =
      "# %%\n%%writefile a.py\nold\n# %%\n%%writefile /content/a.py\nx\n# %%\n%%writefile -a a.py\ny\n";
  EXPECT_THAT(mapped(with_written_files({{"t/n.ipynb", cells + "# %%\n!python a.py\n"}}), path_and_content),
              testing::ElementsAre("t/a.py: x\ny\n"));
  EXPECT_THAT(mapped(with_written_files(
                         {{"n.ipynb", "# %%\n%%writefile ../a.py\nx\n# %%\nimport a\n"}, {"a.py", "z"}}),
                     path_and_content),
              testing::ElementsAre("n.ipynb: # %%\n# %%writefile ../a.py\n# %%\nimport a\n", "a (2).py: x\n",
                                   "a.py: z"));
}

TEST(Conversion, ALiveScriptIsTheLinesThatItsEditorNumbers) {
  const auto paragraph = [](const std::string& style, const std::string& text) {
    return "<w:p><w:pPr><w:pStyle w:val=\"" + style + "\"/></w:pPr><w:r><w:t>" + text +
           "</w:t></w:r></w:p>\n";
  };
  const std::string slider = paragraph("code", "n = 5;");
  EXPECT_EQ(converted("a.mlx", "<w:document>" + paragraph("text", "Hola") +
                                   paragraph("code", "<![CDATA[a = 1 &lt;\n]]>") +
                                   paragraph("CodeExampleLine", "no") + "<mc:Choice>" + slider +
                                   "</mc:Choice><mc:Fallback>" + slider + "</mc:Fallback>" +
                                   paragraph("code", "b = a &lt; 2;") + "</w:document>")
                .content,
            "a = 1 &lt;\n\nn = 5;\nb = a < 2;\n");
}

TEST(Conversion, TypedCodeKeepsItsLinesAndIndentationInEveryEditor) {
  for (
      const char* html :
      {"<p>if a &lt; 1:</p>\n<p>&nbsp; &nbsp; print(&quot;ñ&#x21;&quot;)</p>\n<p>&nbsp;</p>\n<p>b = 2</p>",
       "<p dir=\"ltr\">if a &lt; 1:<br>\u00A0 \u00A0 print(\"ñ!\")<br><br>b = 2<br></p>",
       "<div class=\"text_to_html\">if a < 1:<br />\n    print(\"&ntilde;!\")<br />\n<br />\nb = 2</div>",
       "<PRE>\n<b>if</b> a &lt; 1:\n    print(\"ñ!\")\n\n<i>b</i> = 2\n</PRE>",
       "<div style=\"white-space: pre;\">\n<div>if a &lt; 1:</div>\n<div>    print(\"ñ!\")</div>\n<br><div>b = 2</div>\n</div>",
       "<style>p {a: b}</style><p>if a\n&lt; 1:</p><!-- x --><p>    print(\"ñ!\")</p><p><br></p><p>b = 2</p>"})
    EXPECT_EQ(from_page(html), "onlinetext.py: if a < 1:\n    print(\"ñ!\")\n\nb = 2\n") << html;
}

TEST(Conversion, SentencesAroundTypedCodeAreLeftBlank) {
  EXPECT_EQ(
      from_page(
          "Hola, profe:<br>clear all<br>gana = 1;<br>disp<img class=\"icon emoticon\" src=\"/1/s/no\"><br>gana<br>Gracias"),
      "onlinetext.m: \nclear all\ngana = 1;\ndisp(n)\ngana\n\n");
  for (const char* prose : {"", "<p>adjunto mi tarea</p>", "Usé randi(6).<br>Nota = 10 (por favor)",
                            "Mi tarea:<br>https://a.example/?id=1"})
    EXPECT_EQ(from_page(prose), "onlinetext.html: ");
}

TEST(Conversion, TypedCodeIsNamedForItsLanguage) {
  for (const auto& [html, name] : std::map<std::string, std::string>{
           {"#include &lt;stdio.h&gt;<br>int main() {<br>printf(\"a\");}", "onlinetext.c"},
           {"#include &lt;iostream&gt;<br>int main() {<br>printf(\"a\");}", "onlinetext.cpp"},
           {"public class A {<br>System.out.println(1);", "onlinetext.java"},
           {"using System;<br>Console.Write(1);", "onlinetext.cs"},
           {"Algoritmo juego<br>a &lt;- azar(6)<br>Escribir a<br>FinAlgoritmo", "onlinetext.psc"}})
    EXPECT_EQ(converted("onlinetext.html", html).path, name);
}

TEST(FileNames, ACopyIsCalledAsItsOriginalIs) {
  for (const char* path : {"a/JUEGO.py", "juego (1).py", "juego-2.m", "Juego - copia (2).py",
                           "Copia de juego.ipynb", "juego.py.txt", "juego.py.py"})
    EXPECT_TRUE(is_called(path, "juego.py") && is_called(path, "Juego")) << path;
  for (const char* path : {"juego2.py", "juegos.py", "juego viejo.py", "juego/a.py"})
    EXPECT_FALSE(is_called(path, "juego")) << path;
  EXPECT_FALSE(is_called("tarea-1.py", "tarea-2"));
}

}  // namespace
}  // namespace recreo::grade
