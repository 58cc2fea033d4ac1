// Preloaded into builds and tests. Appends a record to the log in FAULTLINE_LOG for each file that
// a process accesses, and for each event that makes its coverage incomplete. A record is a type
// character, a text and a null byte; engine/runners/sandbox/FileAccessLog.cpp parses them.

#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#undef _FILE_OFFSET_BITS

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#define REAL(name)                                                                                 \
    ({                                                                                             \
        static void *realFunction;                                                                 \
        (__typeof__(&(name)))(realFunction ? realFunction                                          \
                                           : (realFunction = dlsym(RTLD_NEXT, #name)));            \
    })

static char logVariable[PATH_MAX]; // "FAULTLINE_LOG=path"
// Variables for the user's work tree, the sandbox path of its copy, and the build directory.
static const char *const rootVariables[] = {"FAULTLINE_TOP", "FAULTLINE_TOP_COPY",
                                            "FAULTLINE_BUILD"};
static constexpr size_t rootCount = sizeof rootVariables / sizeof *rootVariables;
static char roots[rootCount][PATH_MAX];
static bool hasLostRecord;
static int runsProjectCode;
static int isCompiler;
static int hasNonLocalExit;

// Reopens the log for each record, because tests can count or close file descriptors.
static void writeRecord(char recordType, const char *prefix, const char *text)
{
    if (!logVariable[0])
        return;
    const int savedErrno = errno;
    const int log = (int)syscall(SYS_openat, AT_FDCWD, strchr(logVariable, '=') + 1,
                                 O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    // "!" marks the log as incomplete; the preceding null byte terminates a truncated record.
    struct iovec parts[] = {{"\0!", hasLostRecord ? 3 : 0},
                            {&recordType, 1},
                            {(char *)prefix, strlen(prefix)},
                            {(char *)text, strlen(text) + 1}};
    hasLostRecord = syscall(SYS_writev, log, parts, 4) !=
                    (long)(parts[0].iov_len + 1 + parts[2].iov_len + parts[3].iov_len);
    syscall(SYS_close, log);
    errno = savedErrno;
}

static int isInProject(const char *path)
{
    for (size_t index = 0; index < rootCount; ++index) {
        const size_t length = strlen(roots[index]);
        if (strncmp(path, roots[index], length) == 0 && (path[length] == '/' || !path[length]))
            return 1;
    }
    return 0;
}

// Logs an access to `path`, relative to `directoryFd`. Outside the project, stat calls and accesses
// to nonexistent files are ignored.
static void recordAccess(char recordType, int directoryFd, const char *path, int exists)
{
    if (!logVariable[0] || !path || !path[0] || (!exists && errno == EFAULT))
        return;
    const int savedErrno = errno;
    char basePath[PATH_MAX] = "";
    if (path[0] != '/') {
        char link[32];
        snprintf(link, sizeof link, "/proc/self/fd/%d", directoryFd);
        if (directoryFd == AT_FDCWD
                ? syscall(SYS_getcwd, basePath, sizeof basePath - 2) > 0
                : syscall(SYS_readlinkat, AT_FDCWD, link, basePath, sizeof basePath - 2) > 0)
            basePath[strlen(basePath)] = '/';
    }
    if (isInProject(basePath[0] ? basePath : path) || (exists && recordType != 's'))
        writeRecord(!exists                           ? 's'
                    : recordType == 'r' && isCompiler ? 'c'
                                                      : recordType,
                    basePath, path);
    errno = savedErrno;
}

static int recordOpen(int directoryFd, const char *path, int flags, int file)
{
    const int isOverwrite = (flags & O_ACCMODE) == O_WRONLY && (flags & O_TRUNC);
    if (!isOverwrite)
        recordAccess(flags & O_PATH        ? 's'
                     : flags & O_DIRECTORY ? 'l'
                                           : 'r',
                     directoryFd, path, file >= 0);
    if (file >= 0 && (flags & O_ACCMODE) != O_RDONLY && (flags & O_TMPFILE) != O_TMPFILE)
        recordAccess('w', directoryFd, path, 1);
    return file;
}

static FILE *recordStreamOpen(const char *path, const char *mode, FILE *stream)
{
    const int access = mode[0] == 'w'        ? O_WRONLY | O_TRUNC
                       : strpbrk(mode, "a+") ? O_RDWR
                                             : O_RDONLY;
    recordOpen(AT_FDCWD, path, access, stream ? 0 : -1);
    return stream;
}

#define GET_MODE_ARGUMENT(flags)                                                                   \
    ({                                                                                             \
        va_list varargs;                                                                           \
        va_start(varargs, flags);                                                                  \
        const int mode =                                                                           \
            ((flags) & O_CREAT) || ((flags) & O_TMPFILE) == O_TMPFILE ? va_arg(varargs, int) : 0;  \
        va_end(varargs);                                                                           \
        mode;                                                                                      \
    })

#define WRAP_OPEN(bits)                                                                            \
    int open##bits(const char *path, int flags, ...)                                               \
    {                                                                                              \
        return recordOpen(AT_FDCWD, path, flags,                                                   \
                          REAL(open##bits)(path, flags, GET_MODE_ARGUMENT(flags)));                \
    }                                                                                              \
    int openat##bits(int directoryFd, const char *path, int flags, ...)                            \
    {                                                                                              \
        return recordOpen(directoryFd, path, flags,                                                \
                          REAL(openat##bits)(directoryFd, path, flags, GET_MODE_ARGUMENT(flags))); \
    }                                                                                              \
    int __open##bits##_2(const char *path, int flags)                                              \
    {                                                                                              \
        return open##bits(path, flags);                                                            \
    }                                                                                              \
    int __openat##bits##_2(int directoryFd, const char *path, int flags)                           \
    {                                                                                              \
        return openat##bits(directoryFd, path, flags);                                             \
    }

// Defines a wrapper that forwards the call and logs `path`. `exists` is an expression on `result`
// that is true if `path` exists.
#define WRAP(type, name, parameters, arguments, recordType, directoryFd, exists)                   \
    type name parameters                                                                           \
    {                                                                                              \
        type result = REAL(name) arguments;                                                        \
        recordAccess(recordType, directoryFd, path, exists);                                       \
        return result;                                                                             \
    }

#define WRAP_FILES(bits)                                                                           \
    WRAP_OPEN(bits)                                                                                \
    FILE *fopen##bits(const char *path, const char *mode)                                          \
    {                                                                                              \
        return recordStreamOpen(path, mode, REAL(fopen##bits)(path, mode));                        \
    }                                                                                              \
    FILE *freopen##bits(const char *path, const char *mode, FILE *oldStream)                       \
    {                                                                                              \
        return recordStreamOpen(path, mode, REAL(freopen##bits)(path, mode, oldStream));           \
    }                                                                                              \
    WRAP(int, stat##bits, (const char *path, struct stat##bits *out), (path, out), 's', AT_FDCWD,  \
         result == 0)                                                                              \
    WRAP(int, lstat##bits, (const char *path, struct stat##bits *out), (path, out), 's', AT_FDCWD, \
         result == 0)                                                                              \
    WRAP(int, fstatat##bits,                                                                       \
         (int directoryFd, const char *path, struct stat##bits *out, int flags),                   \
         (directoryFd, path, out, flags), 's', directoryFd, result == 0)                           \
    WRAP(int, scandir##bits,                                                                       \
         (const char *path, struct dirent##bits ***out,                                            \
          int (*filter)(const struct dirent##bits *),                                              \
          int (*compare)(const struct dirent##bits **, const struct dirent##bits **)),             \
         (path, out, filter, compare), 'l', AT_FDCWD, result >= 0)                                 \
    WRAP(int, glob##bits,                                                                          \
         (const char *path, int flags, int (*onError)(const char *, int), glob##bits##_t *out),    \
         (path, flags, onError, out), 'g', AT_FDCWD, 1)

WRAP_FILES()
WRAP_FILES(64)
WRAP(int, statx, (int directoryFd, const char *path, int flags, unsigned mask, struct statx *out),
     (directoryFd, path, flags, mask, out), 's', directoryFd, result == 0)
WRAP(int, access, (const char *path, int mode), (path, mode), 's', AT_FDCWD, result == 0)
WRAP(int, faccessat, (int directoryFd, const char *path, int mode, int flags),
     (directoryFd, path, mode, flags), 's', directoryFd, result == 0)
WRAP(DIR *, opendir, (const char *path), (path), 'l', AT_FDCWD, result != NULL)

// Logs the execution of `path`. Marks the log as incomplete if `environment` has no LD_PRELOAD or a
// different FAULTLINE_LOG, since the program is then untraced.
static void recordProgramStart(const char *path, char *const *environment)
{
    int preservedCount = 0;
    for (; environment && *environment; ++environment)
        preservedCount +=
            strcmp(*environment, logVariable) == 0 || strncmp(*environment, "LD_PRELOAD=", 11) == 0;
    if (preservedCount < 2)
        writeRecord('!', "", path);
    if (strchr(path, '/'))
        recordAccess('x', AT_FDCWD, path, syscall(SYS_faccessat, AT_FDCWD, path, X_OK) == 0);
}

#define WRAP_START(type, name, parameters, arguments, path, environment)                           \
    type name parameters                                                                           \
    {                                                                                              \
        recordProgramStart(path, environment);                                                     \
        return REAL(name) arguments;                                                               \
    }

#define WRAP_SPAWN(name)                                                                           \
    WRAP_START(int, name,                                                                          \
               (pid_t * child, const char *path, const posix_spawn_file_actions_t *actions,        \
                const posix_spawnattr_t *attributes, char *const argv[], char *const envp[]),      \
               (child, path, actions, attributes, argv, envp), path, envp)

WRAP_START(int, execve, (const char *path, char *const argv[], char *const envp[]),
           (path, argv, envp), path, envp)
WRAP_START(int, execvpe, (const char *path, char *const argv[], char *const envp[]),
           (path, argv, envp), path, envp)
WRAP_START(int, execv, (const char *path, char *const argv[]), (path, argv), path, environ)
WRAP_START(int, execvp, (const char *path, char *const argv[]), (path, argv), path, environ)
WRAP_START(int, system, (const char *command), (command), "sh", environ)
WRAP_START(FILE *, popen, (const char *command, const char *mode), (command, mode), "sh", environ)
WRAP_SPAWN(posix_spawn)
WRAP_SPAWN(posix_spawnp)

// Clang's coverage counters are accurate only if every entered function returns normally.
static void recordNonLocalExit(void)
{
    if (runsProjectCode && !__atomic_exchange_n(&hasNonLocalExit, 1, __ATOMIC_RELAXED))
        writeRecord('j', "", "");
}

#define WRAP_NON_LOCAL_EXIT(type, name, parameters, arguments)                                     \
    type name parameters                                                                           \
    {                                                                                              \
        recordNonLocalExit();                                                                      \
        return REAL(name) arguments;                                                               \
    }

#define WRAP_JUMP(name, parameters, arguments)                                                     \
    void name parameters                                                                           \
    {                                                                                              \
        recordNonLocalExit();                                                                      \
        REAL(name) arguments;                                                                      \
        __builtin_unreachable();                                                                   \
    }

WRAP_JUMP(exit, (int status), (status))
WRAP_JUMP(longjmp, (void *jumpBuffer, int value), (jumpBuffer, value))
WRAP_JUMP(_longjmp, (void *jumpBuffer, int value), (jumpBuffer, value))
WRAP_JUMP(siglongjmp, (void *jumpBuffer, int value), (jumpBuffer, value))
WRAP_NON_LOCAL_EXIT(int, pthread_create,
                    (pthread_t * thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                     void *argument),
                    (thread, attributes, routine, argument))
// Exception unwinding calls one of these two functions, with a static or a shared C++ runtime.
WRAP_NON_LOCAL_EXIT(int, dl_iterate_phdr,
                    (int (*callback)(struct dl_phdr_info *, size_t, void *), void *data),
                    (callback, data))
#if __GLIBC_PREREQ(2, 35)
WRAP_NON_LOCAL_EXIT(int, _dl_find_object, (void *address, struct dl_find_object *out),
                    (address, out))
#endif

// Logs a process start ('+') or exit ('-'). A start without an exit means that the process wrote no
// coverage.
static void recordProcessState(char recordType)
{
    char processId[16];
    snprintf(processId, sizeof processId, "%d", (int)getpid());
    writeRecord(recordType, "", processId);
}

static void handleFork(void)
{
    recordNonLocalExit();
    if (runsProjectCode)
        recordProcessState('+');
}

static int recordLibrary(struct dl_phdr_info *library, size_t size, void *data)
{
    (void)size;
    (void)data;
    runsProjectCode |= isInProject(library->dlpi_name);
    if (library->dlpi_name[0] == '/')
        writeRecord('r', "", library->dlpi_name);
    return 0;
}

__attribute__((constructor)) static void initializeLog(void)
{
    const char *log = getenv("FAULTLINE_LOG");
    if (!log)
        return;
    for (size_t index = 0; index < rootCount; ++index) {
        const char *root = getenv(rootVariables[index]);
        if (!root)
            return;
        snprintf(roots[index], sizeof roots[index], "%s", root);
    }
    snprintf(logVariable, sizeof logVariable, "FAULTLINE_LOG=%s", log);
    char program[PATH_MAX] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) > 0)
        writeRecord('x', "", program);
    runsProjectCode = isInProject(program);
    const char *name = basename(program);
    isCompiler = !strncmp(name, "cc1", 3) || !strncmp(name, "clang", 5) || !strcmp(name, "javac");
    REAL(dl_iterate_phdr)(recordLibrary, NULL);
    recordProcessState(runsProjectCode ? '+' : '-');
    pthread_atfork(NULL, NULL, handleFork);
}

__attribute__((destructor)) static void finalizeLog(void)
{
    if (runsProjectCode || hasLostRecord)
        recordProcessState('-');
}
