#pragma once

#include <array>
#include <chrono>
#include <string>
#include <vector>

namespace liberty {

/// Splits a command as a shell does, but runs no part of it. Empty if it is malformed.
std::vector<std::string> wordsOfCommand(const std::string &command);

/// Another program, with pipes for its three streams. Unlike a QProcess, it may pass from thread to thread.
/// It has a process group of its own, which Ctrl+C does not reach, and which ends with this object.
class ChildProcess {
public:
    /// Throws std::system_error.
    explicit ChildProcess(std::vector<std::string> words);
    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;
    ~ChildProcess();

    /// It never waits: what the program will not take is lost.
    void write(std::string_view text);
    /// Adds what the program prints next, if that comes in time. False once it has closed its output.
    bool read(std::string &output, std::chrono::milliseconds wait);
    /// The end of its standard error.
    const std::string &latestErrors() const { return m_errors; }

private:
    /// It closes the ends that it still has.
    struct Pipe {
        std::array<int, 2> ends{-1, -1};

        Pipe();
        Pipe(const Pipe &) = delete;
        Pipe &operator=(const Pipe &) = delete;
        ~Pipe();
        void close(std::size_t end);
    };

    std::array<Pipe, 3> m_pipes;
    int m_id = 0;
    std::string m_errors;
};

} // namespace liberty
