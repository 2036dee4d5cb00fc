// What the name of a file or a folder tells about it. Paths have `/` between their parts.
#pragma once

#include "core/unpacked.hpp"

namespace recreo::grade {

enum class FileKind { matlab, python, c, header, other_program, other_archive, zip, document, data };

FileKind kind_of(std::string_view path);
inline bool is_source(FileKind kind) { return kind <= FileKind::header; }

// What whoever unpacks a class should do with each file. The first part of a path is what the user named.
Wish wish_for(std::string_view path);

std::string_view base_name(std::string_view path);
std::string_view stem_of(std::string_view path);
// With its last `/`, or empty.
std::string_view folder_of(std::string_view path);

// Without what a browser or Canvas adds to a second copy, as in `dado (1).m` and `dado-1.m`, and without the
// `.txt` that Notepad adds.
std::string original_name(std::string_view path);

// The word by which a program would name the first part of `path`: `dado` for `dado.m` and for
// `+dado/a.m`, and `datos/` for `datos/a.txt`.
std::string called_as(std::string_view path);

// Such as `src` or `informe`: a part of one student's work, and no student's name.
bool is_part_of_work(std::string_view folder);
// Such as `main` or `tarea2`.
bool is_usual_for_program(std::string_view name);
// Greater for what its name calls a later version: `juego (2).py`, `v10.py` or `juego_final.py`.
std::vector<std::size_t> version_in(std::string_view path);
// Such as `juego_viejo.py` or `pruebas/a.py`: by the student's own word, not the one to grade.
bool is_set_aside(std::string_view path);

}  // namespace recreo::grade
