/* Windows ignores letter case, and a whole path there leads to the folder that was handed in. So a file that is not
   found is sought by its last name alone. A part of surroundings.c. */
#include <dlfcn.h>
#include <ftw.h>

static __thread const char* sought_name;
static __thread char found_path[4096];

static int note_if_sought(const char* path, const struct stat* facts, int kind, struct FTW* place) {
  if (kind != FTW_F || strstr(path, ".recreo/") != NULL || strcasecmp(path + place->base, sought_name) != 0) return 0;
  return snprintf(found_path, sizeof found_path, "%s", path);
}

FILE* fopen(const char* restrict path, const char* restrict mode) {
  FILE* (*const plain)(const char*, const char*) = dlsym(RTLD_NEXT, "fopen");
  if (path == NULL || access(path, F_OK) == 0) return plain(path, mode);
  sought_name = path + strlen(path);
  while (sought_name > path && sought_name[-1] != '/' && sought_name[-1] != '\\') --sought_name;
  return plain(nftw(".", note_if_sought, 8, FTW_PHYS) > 0 ? found_path : path, mode);
}

/* The file streams of C++ open theirs with this. */
FILE* fopen64(const char* restrict path, const char* restrict mode) { return fopen(path, mode); }
