#include "core/play/Search.h"

#include "core/play/GuidedSearch.h"
#include "core/play/TreeSearch.h"

namespace liberty {

Moves Search::legalStartOf(const std::vector<int> &line, const Evaluator &evaluator, Game &game)
{
    Moves moves;
    for (const int number : line) {
        const Move move = evaluator.moveOf(game.toMove(), number);
        if (!game.isLegal(move))
            break;
        game.play(move);
        moves.push_back(move);
    }
    for (std::size_t played = 0; played < moves.size(); ++played)
        game.undo();
    return moves;
}

void KeptSearch::use(const Game &game, bool usesIntuition, const std::shared_ptr<MemoryAccount> &memory,
                     const std::function<void(Search &)> &work)
{
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<Search> search = std::move(m_search); // One that has thrown is not kept.
    const Subject subject{&game.rules(), game.options(), game.board(), usesIntuition, memory};
    if (!search || subject != m_subject) {
        if (usesIntuition && game.rules().evaluator(game, 0)->intuition())
            search = std::make_unique<GuidedSearch>(memory);
        else
            search = std::make_unique<TreeSearch>(memory);
        m_subject = subject;
    }
    work(*search);
    m_search = std::move(search);
}

} // namespace liberty
