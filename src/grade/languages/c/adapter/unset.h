/* Decides what a variable holds before the program sets it: 0, or rubbish for those that the checker names. A function's
   locals are filled as it is entered, so one in a loop keeps its value from lap to lap, as it does on a student's
   computer. A part of surroundings.c, after debugging.h. */

/* It is no key, face, zone or special square, and it is small enough for a game to be played with it. */
enum { rubbish = 23, most_filled_bytes = 1 << 16, entry_slots = 1 << 10 };

static int filled_count = -1; /* until a game begins */
static int local_count;

static int has_no_first_value(const struct variable* local) { return local->line != 0 && local->place.terms == 1; }

/* The heap comes last, with no name. */
static void tell_locals(void) {
  for (const struct function* function = tables->functions; function; function = function->next) {
    const struct line* line = line_at(function->low);
    for (const struct variable* local = function->locals; local; local = local->next) {
      if (!has_no_first_value(local)) continue;
      printf("\x1elocal\t%s\t%d\t0\t%s\n", line ? line->file : "", local->line, local->name);
      ++local_count;
    }
  }
  printf("\x1elocal\t\t0\t0\t\n");
}

static void fill_locals(int count) { filled_count = count; }

static void* filled_block(void* start, size_t size) {
  if (start == NULL || filled_count < 0 || size > most_filled_bytes) return start;
  memset(start, 0, size);
  for (size_t i = 0; filled_count > local_count && i < size / sizeof(int); ++i) ((int*)start)[i] = rubbish;
  return start;
}

static void spoil(const struct type* type, char* at) {
  if (type->kind == is_signed || type->kind == is_unsigned) *at = type->size == 1 ? 1 : rubbish;
  if (type->kind == is_real && type->size == sizeof(float)) *(float*)at = rubbish;
  if (type->kind == is_real && type->size == sizeof(double)) *(double*)at = rubbish;
  for (size_t i = 0; type->kind == is_array && i < type->count; ++i) spoil(type->item, at + i * type->item->size);
  for (const struct variable* member = type->members; member; member = member->next)
    spoil(member->type, at + member->place.term[0]);
}

/* What is known of the place in a function that calls mcount. */
struct entry {
  uintptr_t code;
  const struct function* function; /* NULL for the library's */
  int first_local;
  intptr_t to_frame; /* from the frame of recreo_enter */
};

/* The unwinder gives a frame's address one step after its code. */
static _Unwind_Reason_Code find_frame(struct _Unwind_Context* context, void* data) {
  uintptr_t* sought = data; /* the code, whether it was met, and the frame */
  if (sought[1]) return sought[2] = _Unwind_GetCFA(context), _URC_END_OF_STACK;
  sought[1] = _Unwind_GetIP(context) == sought[0];
  return _URC_NO_REASON;
}

static struct entry entry_at(uintptr_t code, char* own_frame) {
  struct entry entry = {code, tables->functions};
  for (; entry.function && (code < entry.function->low || code >= entry.function->high); entry.function = entry.function->next) {
    for (const struct variable* local = entry.function->locals; local; local = local->next)
      entry.first_local += has_no_first_value(local);
  }
  uintptr_t sought[3] = {code};
  if (entry.function) _Unwind_Backtrace(find_frame, sought);
  if (sought[2] == 0) entry.function = NULL;
  entry.to_frame = (char*)sought[2] - own_frame;
  return entry;
}

void recreo_enter(uintptr_t code) {
  static __thread struct entry entries[entry_slots];
  if (filled_count < 0) return;
  char* const own_frame = __builtin_frame_address(0);
  struct entry* entry = &entries[code % entry_slots];
  if (entry->code != code) *entry = entry_at(code, own_frame);
  int number = entry->first_local;
  for (const struct variable* local = entry->function ? entry->function->locals : NULL; local; local = local->next) {
    if (!has_no_first_value(local)) continue;
    char* const at = own_frame + entry->to_frame + local->place.term[0];
    const int is_spoilt = number++ < filled_count;
    if (local->type->size > most_filled_bytes) continue;
    memset(at, 0, local->type->size);
    if (is_spoilt) spoil(local->type, at);
  }
}

/* With -pg, each function begins by calling this. Unlike -finstrument-functions it adds nothing at the end, where a
   function with no `return` gives what it last computed. On x86-64 the arguments are still in their registers. */
#ifdef __x86_64__
#define EACH_REGISTER(act) act(rax, 0) act(rcx, 1) act(rdx, 2) act(rsi, 3) act(rdi, 4) act(r8, 5) act(r9, 6) act(r10, 7)
#define EACH_REAL(act) act(0) act(1) act(2) act(3) act(4) act(5) act(6) act(7)
#define SAVE(name, place) "mov %" #name ", " #place "*8(%rsp)\n"
#define RESTORE(name, place) "mov " #place "*8(%rsp), %" #name "\n"
#define SAVE_REAL(number) "movups %xmm" #number ", 64+" #number "*16(%rsp)\n"
#define RESTORE_REAL(number) "movups 64+" #number "*16(%rsp), %xmm" #number "\n"
__asm__(".pushsection .text\n.globl mcount\nmcount: .cfi_startproc\n"
        "push %rbp\n.cfi_def_cfa_offset 16\n.cfi_offset %rbp, -16\nmov %rsp, %rbp\n.cfi_def_cfa_register %rbp\n"
        "sub $192, %rsp\nand $-16, %rsp\n" EACH_REGISTER(SAVE) EACH_REAL(SAVE_REAL)
        "mov 8(%rbp), %rdi\ncall recreo_enter\n" EACH_REGISTER(RESTORE) EACH_REAL(RESTORE_REAL)
        "leave\n.cfi_def_cfa %rsp, 8\nret\n.cfi_endproc\n.popsection");
#else
void _mcount(void) { recreo_enter((uintptr_t)__builtin_extract_return_addr(__builtin_return_address(0))); }
#endif
