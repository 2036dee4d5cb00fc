/* Reports the small whole numbers that a program holds, as the `state` of grade/running/listener.hpp. It calls none of
   the student's code, and reads only memory that is sure to be there. A part of surroundings.c, after debugging.h. */
#include <setjmp.h>
#include <stdarg.h>

enum { deepest = 4, longest = 8, start_of_longer = 5, largest = 1000000 };
enum { most_numbers = 400, most_visits = 5000, most_frames = 1000, most_functions = 12, slots = 2048, block_slots = 1 << 16 };

extern char __data_start[], _end[], *__libc_stack_end;

/* Only the first thread is watched, as no other's stack has known bounds. */
static __thread int is_watched;
static uintptr_t heap_start;

static struct {
  struct { uint64_t key; int value, report; } told[slots];
  struct block { uintptr_t start; size_t size; } blocks[block_slots];
  int report, names, numbers, visits, has_begun;
  uintptr_t frame;
  const char* scope;
  char name[200];
}* state;

static void watch_variables(void) {
  state = mmap(NULL, sizeof *state, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  heap_start = (uintptr_t)sbrk(0) - mallinfo2().arena;
  is_watched = state != MAP_FAILED;
}

/* A pointer does not say how many items it leads to, so the size of each block is noted. */
static struct block* block_at(uintptr_t start) { return &state->blocks[start / 16 % block_slots]; }

static void* noted(void* start, size_t size) {
  if (is_watched && start != NULL) *block_at((uintptr_t)start) = (struct block){(uintptr_t)start, size};
  return start;
}

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void*, size_t), __libc_free(void*);
void* malloc(size_t size) { return noted(filled_block(__libc_malloc(size), size), size); }
void* calloc(size_t count, size_t size) { return noted(__libc_calloc(count, size), count * size); }
void* realloc(void* start, size_t size) { return noted(__libc_realloc(noted(start, 0), size), size); }
void free(void* start) { __libc_free(noted(start, 0)); }

static int is_readable(uintptr_t at, size_t size) {
  const uintptr_t end = at + size;
  return at < end && ((at >= (uintptr_t)&end && end <= (uintptr_t)__libc_stack_end) ||
                      (at >= (uintptr_t)__data_start && end <= (uintptr_t)_end) ||
                      (at >= heap_start && end <= (uintptr_t)sbrk(0)));
}

static uintptr_t word_at(uintptr_t at, int index) {
  uintptr_t word = 0;
  at += index * (intptr_t)sizeof word;
  if (is_readable(at, sizeof word)) memcpy(&word, (void*)at, sizeof word);
  return word;
}

static uintptr_t resolve(const struct place* place) {
  uintptr_t at = place->term[0] + (place->is_in_frame ? state->frame : 0);
  for (int i = 1; i < place->terms; ++i) at = word_at(at, 0) + place->term[i];
  return at;
}

/* `largest` unless it is a small whole number. */
static int number_at(const struct type* type, uintptr_t at) {
  union { int8_t i1; int16_t i2; int32_t i4; int64_t i8; uint64_t u; float f; double d; } held = {.u = 0};
  const size_t size = type->size;
  if (type->kind == dull || type->kind > is_real || size > sizeof held || !is_readable(at, size)) return largest;
  memcpy(&held, (void*)at, size);
  double value = held.u;
  if (type->kind == is_real) value = size == sizeof held.f ? held.f : held.d;
  if (type->kind == is_signed) value = size == 1 ? held.i1 : size == 2 ? held.i2 : size == 4 ? held.i4 : held.i8;
  return value > -largest && value < largest && value == (int)value ? value : largest;
}

/* Writes the name on from `length`, and gives its new length. */
static size_t extend(size_t length, const char* format, ...) {
  if (length >= sizeof state->name) return length;
  va_list parts;
  va_start(parts, format);
  length += vsnprintf(state->name + length, sizeof state->name - length, format, parts);
  va_end(parts);
  return length;
}

/* Of two variables with one name, the first to be met counts. */
static void tell_number(size_t length, int stars, int value) {
  if (value <= -largest || value >= largest || length >= sizeof state->name) return;
  state->name[length] = '\0';
  ++state->numbers;
  uint64_t key = 1 + stars;
  for (const char* letter = state->scope; *letter; ++letter) key = (key ^ *letter) * 1099511628211u;
  for (const char* letter = state->name; *letter; ++letter) key = (key * 31 ^ *letter) * 1099511628211u;
  size_t slot = key % (slots - 1);
  while (state->told[slot].report != 0 && state->told[slot].key != key) slot = (slot + 1) % slots;
  const int last = state->told[slot].report;
  if (last == state->report || (last == 0 && ++state->names >= slots)) return;
  if (last == 0 || state->told[slot].value != value) {
    printf("%s%s\x1f%.*s%s\x1f%d", state->has_begun++ ? "\x1f" : "\x1estate\t\t0\t0\t", state->scope, stars, "*",
           state->name, value);
  }
  state->told[slot].key = key, state->told[slot].value = value, state->told[slot].report = state->report;
}

static void visit(const struct type* type, uintptr_t at, size_t length, int depth);

static size_t shown_of(size_t count) { return count <= longest ? count : start_of_longer; }
static size_t count_of(const struct type* array) {
  return array->last_index.terms ? resolve(&array->last_index) + 1 : array->count;
}
static size_t size_of(const struct type* type) {
  return type->kind == is_array && type->size == 0 ? count_of(type) * size_of(type->item) : type->size;
}

static void visit_items(const struct type* item, uintptr_t at, size_t count, size_t length, int depth) {
  for (size_t i = 0; i < shown_of(count) && item->kind != dull; ++i)
    visit(item, at + i * size_of(item), extend(length, "[%zu]", i), depth + 1);
}

static void visit_members(const struct type* type, uintptr_t at, const char* joint, size_t length, int depth) {
  for (const struct variable* member = type->members; member; member = member->next) {
    if (member->name[0] == '\0') visit_members(member->type, at + member->place.term[0], joint, length, depth);
    else visit(member->type, at + member->place.term[0], extend(length, "%s%s", joint, member->name), depth + 1);
  }
}

static void visit_target(const struct type* item, uintptr_t at, size_t length, int depth) {
  const size_t size = size_of(item);
  if (size == 0 || !is_readable(at, 1)) return;
  const struct block* block = block_at(at);
  size_t count = block->start == at ? block->size / size : 1;
  /* new[] puts the count before items that have a destructor. */
  if (block->start == at - sizeof count && block->size == sizeof count + word_at(at, -1) * size) count = word_at(at, -1);
  if (count == 1 && item->kind == is_record) visit_members(item, at, "->", length, depth);
  else if (count == 1 && item->kind <= is_real) tell_number(length, 1, number_at(item, at));
  else visit_items(item, at, count, length, depth);
}

/* The containers are laid out as in libstdc++. A node of a map has a colour, three links, the key and the value. */
static void visit_node(const struct type* map, uintptr_t node, size_t length, int depth, int levels) {
  if (levels == 0 || !is_readable(node, 1)) return;
  const uintptr_t key = node + 4 * sizeof node, letters = word_at(key, 0), count = word_at(key, 1);
  const size_t step = map->item->kind <= is_real && map->item->size < sizeof node ? map->item->size : sizeof node;
  const uintptr_t value = key + (map->key->size + step - 1) / step * step;
  if (number_at(map->key, key) != largest) {
    /* The key's padding depends on the value's alignment, which is known only for numbers and pointers. */
    if (map->item->kind <= is_pointer || map->key->size == sizeof node)
      visit(map->item, value, extend(length, "[%d]", number_at(map->key, key)), depth + 1);
  } else if (map->key->kind == is_string && count < 40 && is_readable(letters, count + 1)) {
    size_t plain = 0;
    while (plain < count && ((unsigned char*)letters)[plain] >= ' ') ++plain;
    if (plain == count) visit(map->item, value, extend(length, "[\"%.*s\"]", (int)count, (char*)letters), depth + 1);
  }
  for (int side = 2; side <= 3; ++side) visit_node(map, word_at(node, side), length, depth, levels - 1);
}

static void visit_deque(const struct type* item, uintptr_t at, size_t length, int depth) {
  const size_t size = item->size, in_page = size < 512 ? 512 / size : 1, skipped = (word_at(at, 2) - word_at(at, 3)) / size;
  const size_t count = (word_at(at, 9) - word_at(at, 5)) / sizeof at * in_page + (word_at(at, 6) - word_at(at, 7)) / size - skipped;
  if (count >= largest) return;
  for (size_t i = 0; i < shown_of(count); ++i) {
    const uintptr_t page = word_at(word_at(at, 5), (skipped + i) / in_page);
    visit(item, page + (skipped + i) % in_page * size, extend(length, "[%zu]", i), depth + 1);
  }
  tell_number(extend(length, ".size()"), 0, count);
}

static void visit_vector(const struct type* item, uintptr_t at, size_t length, int depth) {
  const uintptr_t first = word_at(at, 0), bytes = word_at(at, 1) - first, count = bytes / item->size;
  if (bytes % item->size != 0 || count >= largest) return;
  visit_items(item, first, count, length, depth);
  if (count > longest) visit(item, first + bytes - item->size, extend(length, ".back()"), depth + 1);
  tell_number(extend(length, ".size()"), 0, count);
}

/* The first `length` letters of the name are those of what is at `at`. */
static void visit(const struct type* type, uintptr_t at, size_t length, int depth) {
  if (state->numbers >= most_numbers || ++state->visits > most_visits || !is_readable(at, 1)) return;
  if (type->kind <= is_real) tell_number(length, 0, number_at(type, at));
  else if (type->kind == is_reference) visit(type->item, word_at(at, 0), length, depth);
  else if (depth == deepest) return;
  else if (type->kind == is_pointer) visit_target(type->item, word_at(at, 0), length, depth);
  else if (type->kind == is_record) visit_members(type, at, ".", length, depth);
  else if (type->kind == is_array) visit_items(type->item, at, count_of(type), length, depth);
  else if (type->item->size == 0) return;
  else if (type->kind == is_vector) visit_vector(type->item, at, length, depth);
  else if (type->kind == is_deque) visit_deque(type->item, at, length, depth);
  else if (type->kind == is_map && word_at(at, 5) <= longest) visit_node(type, word_at(at, 2), length, depth, longest);
}

static void visit_variable(const struct variable* variable) {
  state->scope = variable->scope;
  visit(variable->type, resolve(&variable->place), extend(0, "%s", variable->name), 0);
}

struct climb {
  uintptr_t code;
  int frames, functions;
  const struct function* seen[most_functions];
};

/* The unwinder gives a frame's address one step after its code. Of a function that calls itself, the innermost call
   counts. */
static _Unwind_Reason_Code visit_frame(struct _Unwind_Context* context, void* data) {
  struct climb* climb = data;
  const uintptr_t code = climb->code;
  climb->code = _Unwind_GetIP(context) - 1;
  state->frame = _Unwind_GetCFA(context);
  const struct line* line = line_at(code);
  const struct function* function = line ? tables->functions : NULL;
  while (function && (code < function->low || code >= function->high)) function = function->next;
  for (int i = 0; i < climb->functions; ++i) {
    if (climb->seen[i] == function) function = NULL;
  }
  if (function) {
    climb->seen[climb->functions++] = function;
    for (const struct variable* local = function->locals; local; local = local->next) {
      if (code >= local->low && code < local->high && line->number > local->line) visit_variable(local);
    }
  }
  return ++climb->frames < most_frames && climb->functions < most_functions ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* The unwinder trips over a return address that the program has overwritten, which is no crash of the program's yet. */
static __thread sigjmp_buf* escape;

static void escape_from_climb(void) {
  if (escape != NULL) siglongjmp(*escape, 1);
}

static void tell_variables(void) {
  if (!is_watched) return;
  ++state->report;
  state->numbers = state->visits = state->has_begun = 0;
  sigjmp_buf after_climb;
  if (sigsetjmp(after_climb, 1) == 0) {
    escape = &after_climb;
    _Unwind_Backtrace(visit_frame, &(struct climb){0});
  }
  escape = NULL;
  /* The globals have an allowance of their own. */
  state->numbers = state->visits = 0;
  for (const struct variable* variable = tables->statics; variable; variable = variable->next) visit_variable(variable);
  if (state->has_begun) printf("\n");
}
