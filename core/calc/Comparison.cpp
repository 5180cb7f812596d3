#include "core/calc/Comparison.h"

#include "core/analysis/Analysis.h"
#include "core/cgt/Copier.h"

namespace liberty::calc {

namespace {

constexpr Seconds firstTry{0.3};
constexpr Seconds timeOfEstimate{0.7};

class BoardComparer {
public:
    BoardComparer(const std::vector<Game> &boards, const Work &work, Comparison &result,
                  const std::function<void(const Comparison &)> &publish)
        : m_boards(boards), m_work(work), m_result(result), m_publish(publish), m_keeper(work.budget.memory())
    {
    }

    void run(std::optional<BoardPair> pair)
    {
        for (std::size_t index = 0; index < m_boards.size(); ++index)
            glance(index);
        for (std::size_t index = 0; index < m_boards.size(); ++index)
            if (const Comparison::Entry &entry = m_result.boards[index]; !entry.value && !entry.whyNoValue)
                value(index, m_work);
        cgt::Arithmetic arithmetic(m_work);
        if (pair && m_values.contains(pair->first) && m_values.contains(pair->second)) {
            const cgt::Game first = m_values[pair->first];
            const cgt::Game second = m_values[pair->second];
            m_result.order = arithmetic.compare(first, second);
            m_publish(m_result);
            m_result.difference = kept(arithmetic.difference(first, second));
            m_publish(m_result);
        }
        if (m_values.size() == m_boards.size()) {
            cgt::GameList terms;
            for (const auto &[index, game] : m_values)
                terms.push_back(game);
            m_result.sum = kept(arithmetic.sum(terms));
        }
    }

private:
    cgt::Value kept(cgt::Game game) { return m_keeper({m_work.store, game}); }

    void glance(std::size_t index)
    {
        const Game &game = m_boards[index];
        if (attempt([&] { value(index, {m_work.store, m_work.budget.within(firstTry)}); }))
            m_work.budget.check();
        if (m_result.boards[index].value || game.rules().faultIn(game.position()))
            return;
        Question question{game, {.estimate = true}, {.time = timeOfEstimate, .solverReach = Effort::noSolver}};
        question.game.setToMove(Colour::Black);
        m_result.boards[index].estimate = analyse(std::move(question), m_work).advice;
        m_publish(m_result);
    }

    void value(std::size_t index, const Work &work)
    {
        Comparison::Entry &entry = m_result.boards[index];
        try {
            const cgt::Game game = exactValue(m_boards[index], work);
            entry = {kept(game)};
            m_values[index] = game;
        } catch (const InputError &error) {
            entry.whyNoValue = error.message();
        } catch (const Interrupted &interruption) {
            if (interruption.cause() != Interruption::TooLarge)
                throw;
            entry.whyNoValue = interruption.message();
        }
        m_publish(m_result);
    }

    const std::vector<Game> &m_boards;
    const Work &m_work;
    Comparison &m_result;
    const std::function<void(const Comparison &)> &m_publish;
    cgt::Copier m_keeper;
    std::map<std::size_t, cgt::Game> m_values;
};

} // namespace

std::optional<double> Comparison::Entry::lead() const
{
    if (value)
        return (value->store->leftStop(value->game).toDouble() + value->store->rightStop(value->game).toDouble()) / 2;
    return estimate ? std::optional(estimate->lead) : std::nullopt;
}

Comparison compare(const std::vector<Game> &boards, std::optional<BoardPair> pair, const Work &work,
                   const std::function<void(const Comparison &)> &publish)
{
    Comparison result{std::vector<Comparison::Entry>(boards.size())};
    result.interruption = attempt([&] { BoardComparer(boards, work, result, publish).run(pair); });
    return result;
}

} // namespace liberty::calc
