/* Linked into a program for dynamic slicing. Reports each call, load and store that the compiler
   has instrumented, and the memory accesses of common library functions. */

#undef _FORTIFY_SOURCE
#define _GNU_SOURCE
#include "trace.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <printf.h>
#include <pthread.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define RETURN_ADDRESS ((uintptr_t)__builtin_return_address(0))
#define CALLER_FRAME (*(uintptr_t *)__builtin_frame_address(0))
#define THREAD_LOCAL static __thread __attribute__((tls_model("initial-exec")))

enum { packet_capacity = PIPE_BUF / sizeof(struct TraceEvent), max_modules = 64 };

static int pipe_fd = -1;
static char lock;
static struct TraceEvent packet[packet_capacity];
static unsigned event_count = 1;
static const void *last_thread;
static uintptr_t modules[max_modules][2];
static unsigned module_count;
THREAD_LOCAL uintptr_t current_frame;
THREAD_LOCAL int is_in_tracer; /* prevents a deadlock in a signal handler */

static void send_packet(struct TraceEvent *header, enum TraceKind kind, size_t size)
{
    header->pc = (uint64_t)getpid();
    header->kind = kind;
    header->size = (uint32_t)size;
    syscall(SYS_write, pipe_fd, header, sizeof *header + size);
}

static void flush_packet(void)
{
    if (event_count > 1)
        send_packet(packet, TraceEvents, (event_count - 1) * sizeof *packet);
    event_count = 1;
}

static void append_event(enum TraceKind kind, uintptr_t pc, uintptr_t address, size_t size)
{
    packet[event_count++] = (struct TraceEvent){pc, address, (uint32_t)size, kind};
    if (event_count == packet_capacity)
        flush_packet();
}

static int acquire_lock(void)
{
    if (pipe_fd < 0 || is_in_tracer)
        return 0;
    is_in_tracer = 1;
    while (__atomic_test_and_set(&lock, __ATOMIC_ACQUIRE))
        sched_yield();
    if (last_thread != &is_in_tracer)
        append_event(TraceThread, 0, (uintptr_t)(last_thread = &is_in_tracer), 0);
    return 1;
}

static void release_lock(void)
{
    __atomic_clear(&lock, __ATOMIC_RELEASE);
    is_in_tracer = 0;
}

/* Output and end events are flushed immediately, because an aborting program loses the buffer. */
static void record_event(enum TraceKind kind, uintptr_t pc, const void *address, size_t size)
{
    if (!acquire_lock())
        return;
    append_event(kind, pc, (uintptr_t)address, size);
    if (kind == TraceOutput || kind == TraceEnd)
        flush_packet();
    release_lock();
}

static void record_copy(uintptr_t pc, const void *target, const void *source, size_t size)
{
    if (!acquire_lock())
        return;
    append_event(TraceCopyFrom, pc, (uintptr_t)source, size);
    append_event(TraceCopy, pc, (uintptr_t)target, size);
    release_lock();
}

static void reset_process_state(void)
{
    event_count = 1;
    lock = 0;
    module_count = 0;
    last_thread = NULL;
    if (pipe_fd >= 0)
        append_event(TraceStart, 0, 0, 0);
}

__attribute__((constructor)) static void initialize_tracer(void)
{
    const char *path = getenv("FAULTLINE_TRACE");
    const int opened_fd = path ? open(path, O_WRONLY | O_CLOEXEC) : -1;
    /* Use a high file descriptor, because the program may rely on the low numbers being free. */
    pipe_fd = fcntl(opened_fd, F_DUPFD_CLOEXEC, 200);
    close(opened_fd);
    reset_process_state();
    pthread_atfork(NULL, NULL, reset_process_state);
}

__attribute__((destructor)) static void finalize_tracer(void)
{
    record_event(TraceEnd, 0, NULL, 0);
}

static int report_containing_module(struct dl_phdr_info *module, size_t size, void *function)
{
    (void)size;
    for (int index = 0; index < module->dlpi_phnum; ++index) {
        const uintptr_t segment_start = module->dlpi_addr + module->dlpi_phdr[index].p_vaddr;
        const uintptr_t length = module->dlpi_phdr[index].p_memsz;
        if (module->dlpi_phdr[index].p_type != PT_LOAD ||
            (uintptr_t)function - segment_start >= length)
            continue;
        modules[module_count][0] = segment_start;
        modules[module_count++][1] = length;
        struct
        {
            struct TraceEvent header;
            char path[PATH_MAX];
        } module_packet = {.header.address = module->dlpi_addr};
        flush_packet();
        if (realpath(*module->dlpi_name ? module->dlpi_name : "/proc/self/exe", module_packet.path))
            send_packet(&module_packet.header, TraceModule, strlen(module_packet.path));
        return 1;
    }
    return 0;
}

void __cyg_profile_func_enter(void *function, void *call_site)
{
    if (!acquire_lock())
        return;
    unsigned module_index = 0;
    while (module_index < module_count &&
           (uintptr_t)function - modules[module_index][0] >= modules[module_index][1])
        ++module_index;
    if (module_index == module_count && module_count < max_modules)
        dl_iterate_phdr(report_containing_module, function);
    append_event(TraceEnter, (uintptr_t)call_site, current_frame = CALLER_FRAME, 0);
    release_lock();
}

/* Records the event, preceded by TraceUnwind if `frame` is not the current frame. Exceptions and
   longjmp exit functions without calling the exit hook. */
static void record_in_frame(uintptr_t frame, enum TraceKind kind, uintptr_t pc, void *address,
                            size_t size)
{
    if (frame != current_frame)
        record_event(TraceUnwind, 0, (void *)(current_frame = frame), 0);
    record_event(kind, pc, address, size);
}

void __cyg_profile_func_exit(void *function, void *call_site)
{
    (void)call_site;
    record_in_frame(CALLER_FRAME, TraceLeave, RETURN_ADDRESS, function, 0);
    current_frame = *(uintptr_t *)current_frame;
}

#define ACCESS_HOOKS(suffix, size, ...)                                                            \
    void __asan_load##suffix##_noabort(void *address __VA_OPT__(, ) __VA_ARGS__)                   \
    {                                                                                              \
        record_in_frame(CALLER_FRAME, TraceLoad, RETURN_ADDRESS, address, size);                   \
    }                                                                                              \
    void __asan_store##suffix##_noabort(void *address __VA_OPT__(, ) __VA_ARGS__)                  \
    {                                                                                              \
        record_in_frame(CALLER_FRAME, TraceStore, RETURN_ADDRESS, address, size);                  \
    }

ACCESS_HOOKS(1, 1)
ACCESS_HOOKS(2, 2)
ACCESS_HOOKS(4, 4)
ACCESS_HOOKS(8, 8)
ACCESS_HOOKS(16, 16)
ACCESS_HOOKS(N, length, size_t length)

void __asan_handle_no_return(void) {}

/* Interposes the library function `name`. The statements `before` and `after` record its loads and
   stores. */
#define WRAP(type, name, parameters, arguments, before, after)                                     \
    type traced_##name parameters __asm__(#name);                                                  \
    type traced_##name parameters                                                                  \
    {                                                                                              \
        static type(*real_function) parameters;                                                    \
        if (!real_function)                                                                        \
            real_function = (type(*) parameters)dlsym(RTLD_NEXT, #name);                           \
        const uintptr_t pc = RETURN_ADDRESS;                                                       \
        before;                                                                                    \
        type result = real_function arguments;                                                     \
        after;                                                                                     \
        return result;                                                                             \
    }

#define LOAD(address, size) record_event(TraceLoad, pc, address, size)
#define STORE(address, size) record_event(TraceStore, pc, address, size)
#define RECORD_OUTPUT record_event(TraceOutput, pc, NULL, 0)
#define LOAD_STRING(text) LOAD(text, get_string_size(text, SIZE_MAX))
#define NO_OP (void)0

/* Returns the size of `text` including the null terminator, at most `max_size`. */
static size_t get_string_size(const char *text, size_t max_size)
{
    const size_t length = strnlen(text, max_size > PTRDIFF_MAX ? PTRDIFF_MAX : max_size);
    return length < max_size ? length + 1 : max_size;
}

static void record_comparison_loads(uintptr_t pc, const char *left, const char *right,
                                    size_t max_size, int is_string)
{
    size_t prefix_length = 0;
    while (prefix_length + 1 < max_size && left[prefix_length] == right[prefix_length] &&
           (left[prefix_length] || !is_string))
        ++prefix_length;
    LOAD(left, max_size ? prefix_length + 1 : 0);
    LOAD(right, max_size ? prefix_length + 1 : 0);
}

static void record_printf_loads(uintptr_t pc, const char *format, va_list arguments)
{
    enum { max_arguments = 32 };
    int types[max_arguments];
    const size_t count = parse_printf_format(format, max_arguments, types);
    /* With a precision, a string argument need not be null-terminated. */
    const size_t max_string_size = strchr(format, '%') && strstr(format, "%.") ? 1 : SIZE_MAX;
    va_list values;
    va_copy(values, arguments);
    LOAD_STRING(format);
    for (size_t index = 0; index < count && index < max_arguments; ++index) {
        if (types[index] == (PA_DOUBLE | PA_FLAG_LONG_DOUBLE)) {
            (void)va_arg(values, long double);
        } else if ((types[index] & ~PA_FLAG_MASK) == PA_DOUBLE) {
            (void)va_arg(values, double);
        } else {
            const char *value = va_arg(values, const char *);
            if (types[index] == PA_STRING && value)
                LOAD(value, get_string_size(value, max_string_size));
        }
    }
    va_end(values);
}

static void record_scanf_stores(uintptr_t pc, const char *format, va_list values, int count)
{
    for (const char *cursor = strchr(format, '%'); cursor && cursor[1] && count > 0;
         cursor = strchr(cursor + 1, '%')) {
        const int is_skipped = cursor[1] == '*' || cursor[1] == '%';
        cursor += 1 + strspn(cursor + 1, "*0123456789hlLjzt");
        if (is_skipped || !*cursor)
            continue;
        char *target = va_arg(values, char *);
        const int is_wide = strchr("lLjzt", cursor[-1]) != NULL;
        STORE(target, *cursor == 's' || *cursor == '[' ? get_string_size(target, SIZE_MAX)
                      : *cursor == 'c'                 ? 1
                      : cursor[-1] == 'h'              ? (cursor[-2] == 'h' ? 1 : 2)
                      : is_wide || *cursor == 'p'      ? 8
                                                       : 4);
        count -= *cursor != 'n';
    }
}

/* clang-format off */
WRAP(void *, memcpy, (void *target, const void *source, size_t size), (target, source, size), record_copy(pc, target, source, size), NO_OP)
WRAP(void *, memmove, (void *target, const void *source, size_t size), (target, source, size), record_copy(pc, target, source, size), NO_OP)
WRAP(void *, memset, (void *buffer, int byte, size_t size), (buffer, byte, size), STORE(buffer, size), NO_OP)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), NO_OP, if (result) STORE(result, count * size))
WRAP(void *, realloc, (void *buffer, size_t size), (buffer, size), NO_OP, if (buffer && result && buffer != result) record_copy(pc, result, buffer, size))
WRAP(int, memcmp, (const void *left, const void *right, size_t size), (left, right, size), record_comparison_loads(pc, left, right, size, 0), NO_OP)
WRAP(int, strcmp, (const char *left, const char *right), (left, right), record_comparison_loads(pc, left, right, SIZE_MAX, 1), NO_OP)
WRAP(int, strncmp, (const char *left, const char *right, size_t size), (left, right, size), record_comparison_loads(pc, left, right, size, 1), NO_OP)
WRAP(int, strcasecmp, (const char *left, const char *right), (left, right), LOAD_STRING(left); LOAD_STRING(right), NO_OP)
WRAP(char *, memchr, (const char *buffer, int byte, size_t size), (buffer, byte, size), NO_OP, LOAD(buffer, result ? (size_t)(result - buffer + 1) : size))
WRAP(size_t, strlen, (const char *text), (text), NO_OP, LOAD(text, result + 1))
WRAP(char *, strchr, (const char *text, int byte), (text, byte), NO_OP, LOAD(text, result ? (size_t)(result - text + 1) : get_string_size(text, SIZE_MAX)))
WRAP(char *, strrchr, (const char *text, int byte), (text, byte), LOAD_STRING(text), NO_OP)
WRAP(char *, strstr, (const char *text, const char *substring), (text, substring), LOAD_STRING(text); LOAD_STRING(substring), NO_OP)
WRAP(char *, strcpy, (char *target, const char *source), (target, source), LOAD_STRING(source); STORE(target, get_string_size(source, SIZE_MAX)), NO_OP)
WRAP(char *, strncpy, (char *target, const char *source, size_t size), (target, source, size), LOAD(source, get_string_size(source, size)); STORE(target, size), NO_OP)
WRAP(char *, strcat, (char *target, const char *source), (target, source), LOAD_STRING(target); LOAD_STRING(source), STORE(target, get_string_size(target, SIZE_MAX)))
WRAP(char *, strncat, (char *target, const char *source, size_t size), (target, source, size), LOAD_STRING(target); LOAD(source, get_string_size(source, size)), STORE(target, get_string_size(target, SIZE_MAX)))
WRAP(char *, strdup, (const char *text), (text), LOAD_STRING(text), if (result) STORE(result, get_string_size(text, SIZE_MAX)))
WRAP(char *, strndup, (const char *text, size_t size), (text, size), LOAD(text, get_string_size(text, size)), if (result) STORE(result, get_string_size(result, SIZE_MAX)))

#define WRAP_NUMBER(type, name) \
    WRAP(type, name, (const char *text, char **end_pointer, int base), (text, end_pointer, base), NO_OP, LOAD(text, end_pointer ? (size_t)(*end_pointer - text + 1) : get_string_size(text, 64)); if (end_pointer) STORE(end_pointer, sizeof *end_pointer))
WRAP_NUMBER(long, strtol)
WRAP_NUMBER(long, strtoll)
WRAP_NUMBER(long, strtoul)
WRAP_NUMBER(long, strtoull)
WRAP_NUMBER(long, __isoc23_strtol)
WRAP_NUMBER(long, __isoc23_strtoll)
WRAP_NUMBER(long, __isoc23_strtoul)
WRAP_NUMBER(long, __isoc23_strtoull)
WRAP_NUMBER(double, strtod)
WRAP(int, atoi, (const char *text), (text), LOAD(text, get_string_size(text, 64)), NO_OP)
WRAP(long, atol, (const char *text), (text), LOAD(text, get_string_size(text, 64)), NO_OP)
WRAP(double, atof, (const char *text), (text), LOAD(text, get_string_size(text, 64)), NO_OP)

WRAP(char *, fgets, (char *buffer, int size, FILE *stream), (buffer, size, stream), NO_OP, if (result) STORE(buffer, get_string_size(buffer, SIZE_MAX)))
WRAP(size_t, fread, (void *buffer, size_t size, size_t count, FILE *stream), (buffer, size, count, stream), NO_OP, STORE(buffer, size * result))
WRAP(ssize_t, read, (int fd, void *buffer, size_t size), (fd, buffer, size), NO_OP, if (result > 0) STORE(buffer, (size_t)result))
WRAP(ssize_t, getline, (char **buffer, size_t *size, FILE *stream), (buffer, size, stream), NO_OP, STORE(buffer, sizeof *buffer); if (result > 0) STORE(*buffer, (size_t)result + 1))

WRAP(int, puts, (const char *text), (text), LOAD_STRING(text); RECORD_OUTPUT, NO_OP)
WRAP(int, fputs, (const char *text, FILE *stream), (text, stream), LOAD_STRING(text); RECORD_OUTPUT, NO_OP)
WRAP(int, putchar, (int byte), (byte), RECORD_OUTPUT, NO_OP)
WRAP(int, putc, (int byte, FILE *stream), (byte, stream), RECORD_OUTPUT, NO_OP)
WRAP(int, fputc, (int byte, FILE *stream), (byte, stream), RECORD_OUTPUT, NO_OP)
WRAP(size_t, fwrite, (const void *buffer, size_t size, size_t count, FILE *stream), (buffer, size, count, stream), LOAD(buffer, size * count); RECORD_OUTPUT, NO_OP)
WRAP(ssize_t, write, (int fd, const void *buffer, size_t size), (fd, buffer, size), LOAD(buffer, size); RECORD_OUTPUT, NO_OP)
WRAP(int, exit, (int status), (status), RECORD_OUTPUT, NO_OP)
WRAP(int, abort, (void), (), RECORD_OUTPUT, NO_OP)
WRAP(int, __assert_fail, (const char *assertion, const char *file, unsigned line, const char *function), (assertion, file, line, function), RECORD_OUTPUT, NO_OP)

/* std::istream::operator>> for int, long and double. */
WRAP(void *, _ZNSirsERi, (void *stream, int *value), (stream, value), STORE(value, sizeof *value), NO_OP)
WRAP(void *, _ZNSirsERl, (void *stream, long *value), (stream, value), STORE(value, sizeof *value), NO_OP)
WRAP(void *, _ZNSirsERd, (void *stream, double *value), (stream, value), STORE(value, sizeof *value), NO_OP)

/* The variadic functions forward to their va_list variants, which record the accesses. */
#define WRAP_VARIADIC(name, parameters, invocation) \
    int traced_##name parameters __asm__(#name); \
    int traced_##name parameters \
    { \
        record_event(TraceLoad, RETURN_ADDRESS, NULL, 0); \
        va_list values; \
        va_start(values, format); \
        const int result = invocation; \
        va_end(values); \
        return result; \
    }
#define STORE_PRINTED(max_size) if (result >= 0) STORE(buffer, (size_t)result < (max_size) ? (size_t)result + 1 : (max_size))
#define SAVE_VA_LIST va_list saved_values; va_copy(saved_values, values)
#define STORE_SCANNED record_scanf_stores(pc, format, saved_values, result); va_end(saved_values)
WRAP(int, vfprintf, (FILE *stream, const char *format, va_list values), (stream, format, values), record_printf_loads(pc, format, values); RECORD_OUTPUT, NO_OP)
WRAP(int, vsnprintf, (char *buffer, size_t size, const char *format, va_list values), (buffer, size, format, values), record_printf_loads(pc, format, values), STORE_PRINTED(size))
WRAP(int, vsprintf, (char *buffer, const char *format, va_list values), (buffer, format, values), record_printf_loads(pc, format, values), STORE_PRINTED(SIZE_MAX))
WRAP(int, __isoc99_vfscanf, (FILE *stream, const char *format, va_list values), (stream, format, values), SAVE_VA_LIST, STORE_SCANNED)
WRAP(int, __isoc99_vsscanf, (const char *text, const char *format, va_list values), (text, format, values), SAVE_VA_LIST; LOAD_STRING(text), STORE_SCANNED)
WRAP_VARIADIC(printf, (const char *format, ...), traced_vfprintf(stdout, format, values))
WRAP_VARIADIC(fprintf, (FILE *stream, const char *format, ...), traced_vfprintf(stream, format, values))
WRAP_VARIADIC(snprintf, (char *buffer, size_t size, const char *format, ...), traced_vsnprintf(buffer, size, format, values))
WRAP_VARIADIC(sprintf, (char *buffer, const char *format, ...), traced_vsprintf(buffer, format, values))
WRAP_VARIADIC(__isoc99_scanf, (const char *format, ...), traced___isoc99_vfscanf(stdin, format, values))
WRAP_VARIADIC(__isoc23_scanf, (const char *format, ...), traced___isoc99_vfscanf(stdin, format, values))
WRAP_VARIADIC(__isoc99_fscanf, (FILE *stream, const char *format, ...), traced___isoc99_vfscanf(stream, format, values))
WRAP_VARIADIC(__isoc23_fscanf, (FILE *stream, const char *format, ...), traced___isoc99_vfscanf(stream, format, values))
WRAP_VARIADIC(__isoc99_sscanf, (const char *text, const char *format, ...), traced___isoc99_vsscanf(text, format, values))
WRAP_VARIADIC(__isoc23_sscanf, (const char *text, const char *format, ...), traced___isoc99_vsscanf(text, format, values))
/* clang-format on */
