/* Reads the program's own debugging information into plain tables of the student's lines, functions and variables.
   A part of surroundings.c, since each unit is compiled anew for every program. */
#include <dwarf.h>
#include <elfutils/libdw.h>
#include <link.h>
#include <sys/mman.h>

/* A sum, which is replaced by the word that it points to after each of its terms but the last. */
struct place {
  int is_in_frame, terms;
  intptr_t term[4];
};

enum kind { dull, is_signed, is_unsigned, is_real, is_pointer, is_reference, is_record, is_array, is_vector, is_deque,
            is_map, is_string };

struct type {
  enum kind kind;
  size_t size, count;
  struct place last_index; /* of an array whose length is a variable */
  const struct type *item, *key;
  struct variable* members;
  Dwarf_Off source;
  struct type* next;
};

struct variable {
  const char *scope, *name; /* a base class has no name */
  const struct type* type;
  struct place place;
  uintptr_t low, high; /* the code of its block */
  int line;            /* up to which it holds rubbish */
  struct variable* next;
};

struct function {
  uintptr_t low, high;
  struct variable* locals; /* inner blocks first */
  struct function* next;
};

struct line {
  uintptr_t low, high;
  const char* file;
  int number;
};

enum { most_lines = 1 << 17, table_bytes = 8 << 20 };

static struct {
  struct variable* statics;
  struct function* functions;
  struct type* types;
  size_t line_count, used;
  struct line lines[most_lines];
  char rest[table_bytes];
}* tables;

extern char __executable_start[];
static uintptr_t load_address;
static char home[4096];

static void* keep(const void* thing, size_t size) {
  if (tables->used + size > table_bytes) _exit(0);
  void* kept = memcpy(tables->rest + tables->used, thing, size);
  tables->used += (size + 7) / 8 * 8;
  return kept;
}

static const char* keep_text(const char* text) { return text ? keep(text, strlen(text) + 1) : ""; }
static int begins(const char* text, const char* start) { return text && strncmp(text, start, strlen(start)) == 0; }

/* The name of a file within the student's work, or NULL. */
static const char* students_file(const char* file) {
  if (file == NULL || strstr(file, ".recreo/") != NULL) return NULL;
  if (begins(file, home)) file += strlen(home) + 1;
  while (begins(file, "./")) file += 2;
  return file[0] == '/' || begins(file, "../") ? NULL : file;
}

#define ATTRIBUTE(entry, name) dwarf_attr_integrate(entry, name, &(Dwarf_Attribute){0})
#define EACH_CHILD(child, entry) \
  for (Dwarf_Die child, *more = dwarf_child(entry, &child) ? NULL : &child; more; \
       more = dwarf_siblingof(&child, &child) ? NULL : more)

static Dwarf_Word number_in(Dwarf_Die* entry, int name, Dwarf_Word otherwise) {
  dwarf_formudata(ATTRIBUTE(entry, name), &otherwise);
  return otherwise;
}

/* It has no terms unless it is of the forms that unoptimised code has. */
static struct place place_in(Dwarf_Die* entry, int name) {
  struct place place = {.terms = 1};
  Dwarf_Op* steps;
  size_t count;
  if (dwarf_getlocation(ATTRIBUTE(entry, name), &steps, &count) != 0 || count == 0) return (struct place){0};
  for (Dwarf_Op* step = steps; step < steps + count; ++step) {
    if (step->atom == DW_OP_fbreg) place.is_in_frame = 1, place.term[0] = step->number;
    else if (step->atom == DW_OP_addr) place.term[0] = load_address + step->number;
    else if (step->atom == DW_OP_plus_uconst) place.term[place.terms - 1] += step->number;
    else if (step->atom == DW_OP_deref && place.terms < 4) ++place.terms;
    else return (struct place){0};
  }
  return place;
}

static const struct type* type_of(Dwarf_Die* owner);

static const struct type* template_argument(Dwarf_Die* entry, int wanted) {
  EACH_CHILD(child, entry) {
    if (dwarf_tag(&child) == DW_TAG_template_type_parameter && wanted-- == 0) return type_of(&child);
  }
  return type_of(NULL);
}

/* `range` is the first of the dimensions that are left. */
static void read_array(struct type* type, Dwarf_Die range, const struct type* item) {
  type->kind = is_array;
  type->count = number_in(&range, DW_AT_upper_bound, -1) + 1;
  if (type->count == 0) type->last_index = place_in(&range, DW_AT_upper_bound);
  if (dwarf_siblingof(&range, &range) == 0) {
    struct type* row = keep(&(struct type){0}, sizeof *row);
    read_array(row, range, item);
    item = row;
  }
  type->item = item;
  type->size = type->count * item->size;
}

static void read_class(struct type* type, Dwarf_Die* entry) {
  const char* name = dwarf_diename(entry);
  if (students_file(dwarf_decl_file(entry)) || begins(name, "pair<")) {
    type->kind = is_record;
    struct variable** end = &type->members;
    EACH_CHILD(child, entry) {
      const char* member = dwarf_diename(&child);
      const intptr_t offset = number_in(&child, DW_AT_data_member_location, -1);
      if (offset < 0 || begins(member, "_vptr") || begins(member, "__")) continue;
      *end = keep(&(struct variable){"", keep_text(member), type_of(&child), {0, 1, {offset}}}, sizeof **end);
      end = &(*end)->next;
    }
    return;
  }
  if (begins(name, "basic_string<char,")) type->kind = is_string;
  else if (begins(name, "vector<") && !begins(name, "vector<bool,")) type->kind = is_vector;
  else if (begins(name, "deque<")) type->kind = is_deque;
  else if (begins(name, "array<")) type->kind = is_array;
  else if (begins(name, "unique_ptr<") || begins(name, "shared_ptr<")) type->kind = is_pointer;
  else if (begins(name, "map<")) type->kind = is_map, type->key = template_argument(entry, 0);
  else return;
  type->item = template_argument(entry, type->kind == is_map);
  if (type->kind == is_array) type->count = type->item->size ? type->size / type->item->size : 0;
  if (type->kind == is_pointer && type->item->kind == is_array) type->item = type->item->item;
}

static const struct type* type_of(Dwarf_Die* owner) {
  static const struct type unknown;
  Dwarf_Die entry, range;
  if (!dwarf_formref_die(ATTRIBUTE(owner, DW_AT_type), &entry) || dwarf_peel_type(&entry, &entry) != 0) return &unknown;
  struct type* type = tables->types;
  while (type && type->source != dwarf_dieoffset(&entry)) type = type->next;
  if (type) return type;
  /* It is listed before its parts are read, as they may point back to it. */
  type = tables->types = keep(&(struct type){.size = number_in(&entry, DW_AT_byte_size, 0), .item = &unknown,
                                             .source = dwarf_dieoffset(&entry), .next = tables->types}, sizeof *type);
  const int tag = dwarf_tag(&entry), encoding = number_in(&entry, DW_AT_encoding, DW_ATE_signed);
  if (tag == DW_TAG_enumeration_type || (tag == DW_TAG_base_type && strcmp(dwarf_diename(&entry), "char") != 0)) {
    if (encoding == DW_ATE_signed || encoding == DW_ATE_signed_char) type->kind = is_signed;
    if (encoding == DW_ATE_unsigned || encoding == DW_ATE_unsigned_char || encoding == DW_ATE_boolean) type->kind = is_unsigned;
    if (encoding == DW_ATE_float) type->kind = is_real;
  } else if (tag == DW_TAG_pointer_type || tag == DW_TAG_reference_type || tag == DW_TAG_rvalue_reference_type) {
    type->kind = tag == DW_TAG_pointer_type ? is_pointer : is_reference;
    type->item = type_of(&entry);
  } else if (tag == DW_TAG_array_type && dwarf_child(&entry, &range) == 0) {
    read_array(type, range, type_of(&entry));
  } else if (tag == DW_TAG_structure_type || tag == DW_TAG_class_type) {
    read_class(type, &entry);
  }
  return type;
}

/* `block` has the scope and the code of the variables that are directly in `parent`. */
static void read_variables(Dwarf_Die* parent, struct function* function, struct variable block) {
  EACH_CHILD(entry, parent) {
    const int tag = dwarf_tag(&entry);
    struct variable found = block;
    if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter) {
      found.place = place_in(&entry, DW_AT_location);
      if (found.place.terms == 0 || !dwarf_diename(&entry) || begins(dwarf_diename(&entry), "__")) continue;
      if (function == NULL && (found.place.is_in_frame || !students_file(dwarf_decl_file(&entry)))) continue;
      struct variable** list = found.place.is_in_frame ? &function->locals : &tables->statics;
      found.name = keep_text(dwarf_diename(&entry));
      found.type = type_of(&entry);
      found.line = tag == DW_TAG_variable ? number_in(&entry, DW_AT_decl_line, 0) : 0;
      found.next = *list;
      *list = keep(&found, sizeof found);
    } else if (tag == DW_TAG_lexical_block) {
      Dwarf_Addr base, low, high;
      /* A block's later pieces only clean up after exceptions. */
      if (dwarf_ranges(&entry, 0, &base, &low, &high) > 0) found.low = load_address + low, found.high = load_address + high;
      read_variables(&entry, function, found);
    } else if (tag == DW_TAG_subprogram && dwarf_hasattr(&entry, DW_AT_low_pc)) {
      Dwarf_Addr low, high;
      if (dwarf_lowpc(&entry, &low) != 0 || low == 0 || dwarf_highpc(&entry, &high) != 0) continue;
      /* A lambda has no file of its own. */
      if (function == NULL && !students_file(dwarf_decl_file(&entry))) continue;
      found = (struct variable){keep_text(dwarf_diename(&entry)), .low = load_address + low, .high = load_address + high};
      tables->functions = keep(&(struct function){found.low, found.high, NULL, tables->functions}, sizeof *function);
      read_variables(&entry, tables->functions, found);
    } else if (tag == DW_TAG_namespace ? !begins(dwarf_diename(&entry), "std") :
               function != NULL && (tag == DW_TAG_structure_type || tag == DW_TAG_class_type)) {
      read_variables(&entry, function, found);
    }
  }
}

static void read_lines(Dwarf_Die* unit) {
  Dwarf_Lines* lines;
  size_t count;
  if (dwarf_getsrclines(unit, &lines, &count) != 0) return;
  const char *source = NULL, *file = NULL;
  for (size_t i = 0; i + 1 < count && tables->line_count < most_lines; ++i) {
    Dwarf_Line* line = dwarf_onesrcline(lines, i);
    if (source != dwarf_linesrc(line, NULL, NULL)) {
      file = students_file(source = dwarf_linesrc(line, NULL, NULL));
      if (file) file = keep_text(file);
    }
    Dwarf_Addr low, high;
    bool is_end;
    int number;
    if (!file || dwarf_lineendsequence(line, &is_end) || is_end || dwarf_lineno(line, &number)) continue;
    if (dwarf_lineaddr(line, &low) || dwarf_lineaddr(dwarf_onesrcline(lines, i + 1), &high) || low >= high) continue;
    tables->lines[tables->line_count++] = (struct line){load_address + low, load_address + high, file, number};
  }
}

/* Whether the first begins before the other, within it or after it. */
static int compare_lines(const void* one, const void* other) {
  const struct line *a = one, *b = other;
  return a->low < b->low ? -1 : a->low >= b->high;
}

/* NULL unless the code is the student's. */
static const struct line* line_at(uintptr_t code) {
  return bsearch(&(struct line){code}, tables->lines, tables->line_count, sizeof(struct line), compare_lines);
}

/* Another process does the reading, so that the games find nothing of it in their heap. */
static void read_debugging(void) {
  tables = mmap(NULL, sizeof *tables, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (tables == MAP_FAILED || getcwd(home, sizeof home) == NULL) _exit(1);
  const pid_t reader = fork();
  if (reader == 0) {
    if (((ElfW(Ehdr)*)__executable_start)->e_type == ET_DYN) load_address = (uintptr_t)__executable_start;
    Dwarf* all = dwarf_begin(fileno(fopen(program_invocation_name, "r")), DWARF_C_READ);
    Dwarf_Die unit;
    for (Dwarf_CU* at = NULL; dwarf_get_units(all, at, &at, NULL, NULL, &unit, NULL) == 0;) read_lines(&unit);
    qsort(tables->lines, tables->line_count, sizeof(struct line), compare_lines);
    for (Dwarf_CU* at = NULL; dwarf_get_units(all, at, &at, NULL, NULL, &unit, NULL) == 0;)
      read_variables(&unit, NULL, (struct variable){""});
    _exit(0);
  }
  if (reader < 0 || waitpid(reader, NULL, 0) < 0) _exit(1);
  mprotect(tables, sizeof *tables, PROT_READ);
}
