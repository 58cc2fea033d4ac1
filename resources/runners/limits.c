/* Preloaded into the tests of a mutant. Limits the CPU time, file size and memory of each process,
   even if Faultline has already exited. */

#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

static const rlim_t gigabyte = 1 << 30;

static void lower_limit(int resource, rlim_t max_value)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && max_value < limit.rlim_cur) {
        limit.rlim_cur = max_value;
        setrlimit(resource, &limit);
    }
}

/* Returns the size of the mapped address space. The memory limit is relative to it, because a
   sanitizer maps terabytes at startup. */
static rlim_t get_mapped_bytes(void)
{
    char text[64] = "";
    const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    const ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    return size > 0 ? strtoull(text, NULL, 10) * (rlim_t)getpagesize() : 0;
}

__attribute__((constructor)) static void apply_limits(void)
{
    const char *text = getenv("FAULTLINE_MICROSECONDS");
    const long microseconds = text ? atol(text) : 0;
    const struct itimerval timer = {{0, 0}, {microseconds / 1000000, microseconds % 1000000}};
    if (microseconds > 0)
        setitimer(ITIMER_PROF, &timer, NULL);
    lower_limit(RLIMIT_DATA, get_mapped_bytes() + 2 * gigabyte);
    lower_limit(RLIMIT_FSIZE, gigabyte);
    lower_limit(RLIMIT_CORE, 0);
}
