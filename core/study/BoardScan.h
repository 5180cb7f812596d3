#pragma once

#include "core/study/RowMaker.h"

namespace liberty::study {

/// Gets rows in their order, with the work that valued them, on the thread that started the scan. False ends it.
using RowTaker = std::function<bool(std::span<const Row>, const Work &)>;

/// Hands over every legal board of the request's sizes, wanted or not: the fewest points first, and then the fewest
/// stones. It uses all the threads that the budget lends, and starts a new store whenever one fills its share of the
/// memory. Throws Interrupted after the rows that were finished in order, and InputError.
void scanBoards(const TableRequest &request, RowMaker::Detail detail, const Budget &budget, const RowTaker &take);

} // namespace liberty::study
