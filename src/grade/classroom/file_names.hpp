// What the name of a file or a folder tells about it. Paths have `/` between their parts.
#pragma once

#include <set>

#include "core/unpacked.hpp"
#include "text/paths.hpp"

namespace recreo::grade {

enum class FileKind { program, header, other_program, other_archive, archive, document, data };

FileKind kind_of(std::string_view path);
inline bool is_source(FileKind kind) { return kind <= FileKind::header; }
// A program in any language, or an archive.
bool may_be_work(std::string_view path);

// What whoever unpacks a class should do with each file. The first part of a path is what the user named.
ReadMode read_mode_of(std::string_view path);

// Whether it is the page in which Moodle gives what a student typed.
bool is_online_text(std::string_view path);
// The path of the program in that page, and whether a path is such a program's.
std::string typed_program_path(std::string_view page, std::string_view extension);
bool is_typed_program(std::string_view path);

std::string_view first_part(std::string_view path);
std::string_view without_archive_ending(std::string_view name);

// Without what a browser or Canvas adds to a second copy, as in `dado (1).m` and `dado-1.m`, and without the
// `.txt` that Notepad adds.
std::string original_name(std::string_view path);

// Whether the file has that name, in any letter case and with any extension, or is a copy of one that has.
bool is_called(std::string_view path, std::string_view name);

// The word by which a program would name the first part of `path`: `dado` for `dado.m` and for
// `+dado/a.m`, and `datos/` for `datos/a.txt`. In C and C++ it is in lower case, as Windows ignores the case.
std::string called_as(std::string_view path);

// Such as `src` or `informe`: a part of one student's work, and no student's name.
bool is_part_of_work(std::string_view folder);
// Such as `test_juego.py` or `pruebas/a.py`.
bool is_test(std::string_view path);

// Whether `text` has the first five letters of a word of the title, so that "serpiente" and "penaltis" count.
bool speaks_of(const Text& title, std::string_view text);

// The words of a name that may say whose it is: `ana`, in `tarea2_ana_final`.
using OwnerWords = std::set<std::string>;
OwnerWords owner_words_in(std::string_view name, const Text& title);

}  // namespace recreo::grade
