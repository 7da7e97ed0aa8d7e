// DELAY_US is defined on the compiler's command line.
#define _GNU_SOURCE
#include <errno.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int delayed(long call, int fd) {
  struct timespec left = {DELAY_US / 1000000, DELAY_US % 1000000 * 1000L};
  // PostgreSQL signals its processes often, and a signal must not shorten the delay.
  while (nanosleep(&left, &left) == -1 && errno == EINTR) {}
  return syscall(call, fd);
}

int fsync(int fd) { return delayed(SYS_fsync, fd); }

int fdatasync(int fd) { return delayed(SYS_fdatasync, fd); }
