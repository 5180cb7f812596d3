#include "core/board/BoardText.h"
#include "core/nogo/Analysis.h"
#include "tests/support/Games.h"

#include <gtest/gtest.h>

#include <future>

namespace liberty::test {
namespace {

TEST(SharedStore, WorkersAddWhileAnotherThreadReads)
{
    Games games;
    const auto valueOf = [](const char *board, const Work &work) {
        return nogo::analyse(nogo::Survey(readPosition(board)), {}, work).summary->value;
    };
    const cgt::Value shown = valueOf(".XO......", games.work);
    const std::array<const char *, 4> boards{"1x11", "X...|....|...O", "1x11", "X.....|......"};
    std::vector<std::future<cgt::Value>> results;
    results.reserve(boards.size());
    for (const char *board : boards)
        results.push_back(std::async(std::launch::async, valueOf, board, games.work));
    do
        EXPECT_EQ(games.text(shown.game), games.canonical("{{{2|1}|^}|-1}"));
    while (results.back().wait_for(std::chrono::milliseconds(1)) != std::future_status::ready);
    for (std::size_t i = 0; i < boards.size(); ++i)
        EXPECT_EQ(toText(results[i].get(), cgt::Notation::Plain, megabyte).value(),
                  toText(valueOf(boards[i], Work::fresh()), cgt::Notation::Plain, megabyte).value());
}

} // namespace
} // namespace liberty::test
