#pragma once

#include <QThreadPool>

namespace liberty {

/// The one pool of a program. Its threads have stacks deep enough for the recursion over games.
class ThreadPool : public QThreadPool {
public:
    explicit ThreadPool(int threads);
};

} // namespace liberty
