// For programs that make their system calls without the C library: the kernel holds each sync until a helper process
// lets it go on. A tracer such as strace would also slow the other calls of every thread, and so skew the comparison.
// DELAY_US is defined on the compiler's command line.
#define _GNU_SOURCE
#include <err.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <signal.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// A disk serves many syncs at once, so they must not queue behind one sleeping thread.
#define THREADS 32

static int listener;

static void hold_syncs(void) {
  struct sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fsync, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fdatasync, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF),
  };
  struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
  // Without WAIT_KILLABLE_RECV, a signal would restart the call and delay it twice.
  int flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV;
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) err(1, "prctl");
  listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
  if (listener < 0) err(1, "--sync-delay needs seccomp notifications (Linux 5.19 or later)");
}

static void *release_late(void *unused) {
  const struct timespec delay = {DELAY_US / 1000000, DELAY_US % 1000000 * 1000L};
  for (;;) {
    struct seccomp_notif call = {0};
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) continue;
    nanosleep(&delay, NULL);
    struct seccomp_notif_resp answer = {.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
  }
  return unused;
}

static void run_helper(pid_t server) {
  // The helper ends with the server and not before, because a server still syncs after Ctrl-C.
  signal(SIGINT, SIG_IGN);
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != server) _exit(1);
  pthread_t thread;
  for (int started = 1; started < THREADS; started++) {
    if (pthread_create(&thread, NULL, release_late, NULL) != 0) errx(1, "cannot start a thread");
  }
  release_late(NULL);
}

int main(int argc, char **argv) {
  if (argc < 2) errx(2, "usage: launcher PROGRAM [ARGUMENT...]");
  hold_syncs();
  // The server takes over this process, so that the harness's signals and CPU accounting reach it.
  pid_t server = getpid();
  pid_t helper = fork();
  if (helper < 0) err(1, "fork");
  if (helper == 0) run_helper(server);
  execvp(argv[1], argv + 1);
  err(127, "%s", argv[1]);
}
