// The sandbox server, which spawns all other processes of a sandbox. Its client is
// engine/runners/sandbox/Sandbox.cpp.
//
// Usage: sandbox [WRITABLE_DIRECTORY PROTECTED_DIRECTORY...]
// With arguments, it first denies writes under the protected directories with Landlock.
//
// Standard input is a socket. A request is one byte with the descriptors of `enum Descriptor`. The
// request file holds zero-terminated strings: the working directory, the argument count, the
// arguments, and the environment. The reply on the status socket is two ints: 0 and an errno value
// if the program did not start, or else the si_code and si_status of its exit. Closing the status
// socket kills the program's process group. Closing standard input, which the kernel does when the
// client is killed, kills every descendant.

#define _GNU_SOURCE

#include <dirent.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <linux/landlock.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Debian 12's kernel headers end at Landlock ABI 2.
#ifndef LANDLOCK_ACCESS_FS_TRUNCATE
#define LANDLOCK_ACCESS_FS_TRUNCATE (1ULL << 14)
#endif

enum Descriptor { Input, Output, ErrorOutput, Request, Status, DescriptorCount };

struct Directory
{
    char *path;
    struct stat status;
    bool isAncestor;
};

// Grants the write rights under `name`, unless it is a symbolic link or one of `excluded`. Inodes
// are compared because a rule on a bind mount would also apply to the mount's source.
static void allowWrites(int ruleset, __u64 rights, int parent, const char *name,
                        const struct Directory *excluded, size_t excludedCount)
{
    const int file = openat(parent, name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    bool isAllowed = fstat(file, &status) == 0 && !S_ISLNK(status.st_mode);
    for (size_t index = 0; index < excludedCount && isAllowed; ++index)
        isAllowed = status.st_dev != excluded[index].status.st_dev ||
                    status.st_ino != excluded[index].status.st_ino;
    if (isAllowed) {
        const __u64 fileRights = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_TRUNCATE;
        const struct landlock_path_beneath_attr rule = {
            S_ISDIR(status.st_mode) ? rights : rights & fileRights, file};
        // A failure leaves the entry read-only, which is safe.
        syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    }
    close(file);
}

// Landlock rules only grant access, so the rights go to the siblings of each protected directory
// and of each of its ancestors.
static void restrictWrites(const char *writableDirectory, char **protectedPaths)
{
    const long abi =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    const struct landlock_ruleset_attr attributes = {
        .handled_access_fs = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                             LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                             LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                             LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                             LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM |
                             LANDLOCK_ACCESS_FS_REFER |
                             (abi >= 3 ? LANDLOCK_ACCESS_FS_TRUNCATE : 0)};
    const int ruleset = syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
    if (ruleset < 0)
        err(1, "landlock_create_ruleset");

    struct Directory *excluded = nullptr;
    size_t count = 0;
    for (; *protectedPaths; ++protectedPaths) {
        char *path = *protectedPaths;
        for (bool isAncestor = false, isRoot = false; !isRoot; isAncestor = true) {
            if (!(excluded = reallocarray(excluded, count + 1, sizeof *excluded)))
                err(1, "reallocarray");
            excluded[count] = (struct Directory){.path = strdup(path), .isAncestor = isAncestor};
            if (stat(path, &excluded[count++].status) != 0)
                err(1, "%s", path);
            isRoot = strcmp(path, "/") == 0;
            path = dirname(path);
        }
    }
    const __u64 rights = attributes.handled_access_fs;
    allowWrites(ruleset, rights, AT_FDCWD, writableDirectory, excluded, count);
    for (size_t index = 0; index < count; ++index) {
        DIR *directory = excluded[index].isAncestor ? opendir(excluded[index].path) : nullptr;
        if (!directory)
            continue;
        for (const struct dirent *entry; (entry = readdir(directory));)
            allowWrites(ruleset, rights, dirfd(directory), entry->d_name, excluded, count);
        closedir(directory);
    }
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        err(1, "landlock_restrict_self");
    close(ruleset);
}

// Returns the process id, or -1 with errno set.
static pid_t spawnProgram(const int *descriptors)
{
    const off_t size = lseek(descriptors[Request], 0, SEEK_END);
    char *request = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptors[Request], 0);
    char **strings = calloc(size + 2, sizeof *strings);
    if (request == MAP_FAILED || !strings)
        return -1;
    char *string = strchr(request, 0) + 1;
    const int argumentCount = atoi(string);
    for (int index = 0; (string = strchr(string, 0) + 1) < request + size; ++index)
        strings[index + (index >= argumentCount)] = string;
    environ = strings + argumentCount + 1;

    static volatile int error;
    const pid_t child = vfork();
    if (child == 0) {
        sigset_t noSignals;
        sigemptyset(&noSignals);
        sigprocmask(SIG_SETMASK, &noSignals, nullptr);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (setsid() >= 0 && dup2(descriptors[Input], 0) >= 0 &&
            dup2(descriptors[Output], 1) >= 0 && dup2(descriptors[ErrorOutput], 2) >= 0 &&
            chdir(request) == 0)
            execvp(strings[0], strings);
        error = errno;
        _exit(127);
    }
    if (error == 0)
        return child;
    waitpid(child, nullptr, 0);
    errno = error;
    return -1;
}

// Starts the requested program and reports its exit status. Runs in a separate process for each
// request.
static void superviseProgram(const int *descriptors)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    signal(SIGCHLD, SIG_DFL);
    const pid_t child = spawnProgram(descriptors);
    int reply[2] = {0, errno};
    for (int index = Input; index <= Request; ++index)
        close(descriptors[index]);
    if (child < 0) {
        send(descriptors[Status], reply, sizeof reply, MSG_NOSIGNAL);
        return;
    }
    struct pollfd pollDescriptors[] = {{descriptors[Status], POLLIN, 0},
                                       {signalfd(-1, &signals, SFD_CLOEXEC), POLLIN, 0}};
    while (poll(pollDescriptors, 2, -1) > 0 && pollDescriptors[0].revents == 0) {
        struct signalfd_siginfo ignored;
        siginfo_t exitInfo = {};
        // WNOWAIT reserves the group id until the group has been killed.
        if (read(pollDescriptors[1].fd, &ignored, sizeof ignored) > 0 &&
            waitid(P_PID, child, &exitInfo, WEXITED | WNOHANG | WNOWAIT) == 0 &&
            exitInfo.si_pid != 0) {
            reply[0] = exitInfo.si_code;
            reply[1] = exitInfo.si_status;
            send(descriptors[Status], reply, sizeof reply, MSG_NOSIGNAL);
        }
    }
    kill(-child, SIGKILL);
    waitpid(child, nullptr, 0);
    shutdown(descriptors[Status], SHUT_RDWR);
}

// Returns false once the client has closed the socket.
static bool receiveRequest(int *descriptors)
{
    char byte;
    alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int[DescriptorCount]))];
    struct msghdr message = {.msg_iov = &(struct iovec){&byte, 1},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    if (recvmsg(STDIN_FILENO, &message, MSG_CMSG_CLOEXEC) != 1 || !CMSG_FIRSTHDR(&message) ||
        (message.msg_flags & MSG_CTRUNC))
        return false;
    memcpy(descriptors, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof(int[DescriptorCount]));
    return true;
}

static void killChildren(void)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        err(1, "/proc");
    for (const struct dirent *entry; (entry = readdir(processes));) {
        const pid_t process = atoi(entry->d_name);
        // waitpid returns 0 only for a running child of the caller.
        if (process > 0 && waitpid(process, nullptr, WNOHANG) == 0)
            kill(process, SIGKILL);
    }
    closedir(processes);
}

// This process is a subreaper, so the children of a killed child are reparented to it.
static void killDescendants(void)
{
    constexpr int maxAttempts = 5000; // a process in uninterruptible sleep may never exit
    signal(SIGCHLD, SIG_DFL);
    for (int attempt = 0; attempt < maxAttempts && waitpid(-1, nullptr, WNOHANG) >= 0; ++attempt) {
        killChildren();
        usleep(1000);
    }
}

int main(int argc, char **argv)
{
    if (argc > 2)
        restrictWrites(argv[1], argv + 2);
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0)
        err(1, "PR_SET_CHILD_SUBREAPER");
    signal(SIGCHLD, SIG_IGN);
    if (write(STDOUT_FILENO, "ready\n", 6) != 6)
        err(1, "write");
    for (int descriptors[DescriptorCount]; receiveRequest(descriptors);) {
        const pid_t supervisor = fork();
        if (supervisor == 0) {
            close(STDIN_FILENO);
            superviseProgram(descriptors);
            _exit(0);
        }
        if (supervisor < 0)
            send(descriptors[Status], (int[]){0, errno}, sizeof(int[2]), MSG_NOSIGNAL);
        for (int index = 0; index < DescriptorCount; ++index)
            close(descriptors[index]);
    }
    killDescendants();
    return 0;
}
