#pragma once

#include <cstddef>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

namespace liberty {

/// From now on Ctrl+C only sets a flag, and ends a wait for standard input.
void catchCtrlC();
bool isCtrlCPressed();
/// For a program that goes on after it.
void forgetCtrlC();

/// From now on a write to a closed pipe, or past `ulimit -f`, fails like any other and does not kill the process.
void ignoreWriteSignals();

bool isStandardInputATerminal();
bool isStandardErrorATerminal();
/// Waits until what has been flushed is on the disk. On a failure the cause is in errno.
[[nodiscard]] bool syncToDisk(std::FILE *file);

/// Becomes the program at the path `words[0]`, with the other words as its arguments. Throws std::system_error.
[[noreturn]] void replaceProcess(std::vector<std::string> words);

/// Runs `task` on a new thread, unless the system refuses one. The thread must hand on its joinerOfThisThread().
[[nodiscard]] bool tryStartThread(std::size_t stackBytes, std::function<void()> task);
/// For one call from another thread. It waits until this one has ended, with its thread-local objects.
[[nodiscard]] std::function<void()> joinerOfThisThread();

/// Makes all threads allocate from one heap. Otherwise glibc sets aside 64 MB of addresses for each.
void shareOneHeap();

} // namespace liberty
