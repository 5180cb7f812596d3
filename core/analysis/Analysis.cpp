#include "core/analysis/Analysis.h"

#include "core/rules/Evaluator.h"

namespace liberty {
namespace {

using Stage = Answer::Stage;

/// The estimate of an open board can cost more than the proof, and must not spend the search's time.
constexpr std::size_t maxEyePointsBeforeSearch = 9;
/// In subgames. Such a form can be read as it is.
constexpr std::uint64_t largestPlainForm = 12;

ByColour<bool> winsMovingFirst(cgt::Outcome outcome)
{
    return {outcome == cgt::Outcome::Left || outcome == cgt::Outcome::Next,
            outcome == cgt::Outcome::Right || outcome == cgt::Outcome::Next};
}

class Analyst {
public:
    Analyst(Answer &answer, const Work &work, const std::function<void(const Answer &)> &publish)
        : m_game(answer.question->game),
          m_topics(answer.question->topics),
          m_arithmetic(work),
          m_answer(answer),
          m_publish(publish)
    {
        if (const ShortRules *rules = m_game.rules().asShort())
            m_survey.emplace(*rules, m_game.position());
    }

    void run()
    {
        const bool values = m_survey && m_topics.value;
        if (values) {
            listQuestions();
            valueSmallParts();
        }
        if (m_topics.ownership)
            m_answer.ownership = m_game.rules().evaluator(m_game, 0)->ownership(m_game.board(), m_game.toMove());
        // Where all parts are small, the exact answers come sooner than a guess would.
        if (m_topics.estimate && !(values && isSmall()))
            estimate();
        if (m_topics.ledger && m_game.rules().isCounted(m_game.position()))
            count();
        if (m_topics.winner || m_topics.outcome)
            findWinners(m_topics.outcome);
        if (values)
            value();
        m_answer.stage = Stage::Finished;
    }

private:
    bool isSmall() const { return m_survey->largestPartSize() <= smallPartSize; }

    Solver &solver()
    {
        if (!m_solver)
            m_solver = m_game.rules().solver(m_game, m_arithmetic.work(), m_answer.question->solving);
        return *m_solver;
    }

    void estimate()
    {
        m_answer.stage = Stage::Estimate;
        const auto take = [&](const Advice &advice) {
            m_answer.advice = advice;
            m_answer.drawsMovingFirst[m_game.toMove()] = advice.forecast.isDrawn();
            if (advice.forecast.isProved()) {
                const bool wins = advice.forecast.favourite() == m_game.toMove();
                m_answer.winsMovingFirst[m_game.toMove()] = wins;
                m_answer.winningMove[m_game.toMove()] = wins ? advice.move : std::nullopt;
            }
            publish();
        };
        take(deliberate(m_game, m_answer.question->effort, solver(), m_arithmetic.budget(), take));
        if (m_survey && isSmall()) // For an exact lead.
            attempt([&] { setValue(m_survey->value(m_arithmetic)); });
    }

    void count()
    {
        m_answer.stage = Stage::Ledger;
        nopass::CountRequest request = m_answer.question->counting;
        if (m_topics.outcome && !nopass::Territory(m_game.position()).isSettled())
            request.maxEyePoints = maxEyePointsBeforeSearch;
        const auto take = [&](const nopass::Count &count) {
            m_answer.count = count;
            publish();
        };
        take(nopass::count(m_game, request, m_arithmetic.work(), take));
        m_answer.interruption = m_answer.count->interruption; // A search may still succeed.
    }

    void findWinners(bool ofBoth)
    {
        enter(Stage::Outcome);
        std::optional<Interrupted> interruption;
        for (const Colour first : {m_game.toMove(), opponent(m_game.toMove())}) {
            if (m_game.victor())
                m_answer.winsMovingFirst[first] = m_game.victor() == first;
            if (m_answer.winsMovingFirst[first] || m_answer.drawsMovingFirst[first] ||
                (first != m_game.toMove() && !ofBoth))
                continue;
            if (const auto cut = attempt([&] { m_answer.winningMove[first] = solver().winningMove(first, {}); }))
                interruption = cut;
            else if (!m_answer.winningMove[first] && !solver().drawingMoves().empty())
                m_answer.drawsMovingFirst[first] = true;
            else
                m_answer.winsMovingFirst[first] = m_answer.winningMove[first].has_value();
            if (first == m_game.toMove())
                m_answer.losingMoves = solver().losingMoves();
            publish();
        }
        if (m_answer.count && m_answer.count->isExact() && isCountRefuted())
            m_answer.count->doubts.push_back(nopass::Doubt::Refuted);
        if (interruption)
            throw Interrupted(*interruption);
    }

    bool isCountRefuted() const
    {
        const std::optional<nopass::Interval> &total = m_answer.count->total;
        const std::optional<cgt::Outcome> counted = total ? total->outcome() : std::nullopt;
        const ByColour<std::optional<bool>> &proved = m_answer.winsMovingFirst;
        return counted && std::ranges::any_of(bothColours, [&](Colour first) {
                   return proved[first] && *proved[first] != winsMovingFirst(*counted)[first];
               });
    }

    /// They take milliseconds, so they need not wait for the estimate of the rest.
    void valueSmallParts()
    {
        m_answer.stage = Stage::SmallParts;
        valueParts(smallPartSize);
        if (m_topics.regionSums)
            for (const Cutout cutout : {Cutout::Walled, Cutout::Bare})
                valueRegions(cutout, smallPartSize);
    }

    void value()
    {
        if (m_survey->rules().solvesBeforeValuing() && !isSmall())
            search();
        findValue();
        if (m_topics.gist && m_answer.formSize > largestPlainForm) {
            publish();
            m_answer.gist = gistOf(m_arithmetic, m_answer.summary->value.game);
        }
        // With the parts valued, the moves cost little. After the short cut to 0 they can cost the most.
        const bool movesAreCheap = m_answer.outcome() != cgt::Outcome::Previous;
        compareWithRegions(Cutout::Walled);
        if (movesAreCheap)
            valueMoves();
        compareWithRegions(Cutout::Bare);
        if (!movesAreCheap)
            valueMoves();
    }

    void enter(Stage stage)
    {
        m_answer.stage = stage;
        m_arithmetic.budget().setSteps(0, 0);
        publish();
    }

    void publish()
    {
        m_lastPublished = m_arithmetic.budget().elapsed();
        if (m_publish)
            m_publish(m_answer);
    }

    /// Before each step of a stage. An answer is copied whole, so it is not sent for every small step.
    void step(std::size_t done, std::size_t total)
    {
        m_arithmetic.budget().check();
        m_arithmetic.budget().setSteps(done, total);
        if (m_arithmetic.budget().elapsed() - m_lastPublished > Seconds(0.1))
            publish();
    }

    bool isSplit() const { return m_survey->regions().size() > 1; }

    void listQuestions()
    {
        m_answer.parts.resize(m_survey->parts().size());
        if (m_topics.moves)
            for (const Colour colour : bothColours)
                for (const Move &move : m_game.legalMoves(colour))
                    m_answer.moves.push_back({move});
        if (!m_topics.regionSums)
            return;
        m_answer.bare.regions.resize(m_survey->regions().size());
        m_answer.walled.regions.resize(m_survey->regions().size());
        if (isSplit())
            m_answer.verdict = verdictFromTies(*m_survey);
    }

    void valueParts(int maxSize)
    {
        for (std::size_t index = 0; index < m_answer.parts.size(); ++index) {
            const Points &part = m_survey->parts()[index];
            if (m_answer.parts[index] || std::ssize(part) > maxSize)
                continue;
            step(index, m_answer.parts.size() > 1 ? m_answer.parts.size() : 0);
            m_answer.parts[index] =
                m_arithmetic.valueOf(m_survey->rules().valueOfPart(*m_survey, part, {}, m_arithmetic));
        }
    }

    RegionSum &sumOf(Cutout cutout) { return cutout == Cutout::Bare ? m_answer.bare : m_answer.walled; }

    void valueRegions(Cutout cutout, int maxSize)
    {
        auto &values = sumOf(cutout).regions;
        for (int region = 0; region < std::ssize(values); ++region) {
            if (values[region] || std::ssize(m_survey->regions()[region]) > maxSize)
                continue;
            step(region, values.size());
            values[region] =
                m_arithmetic.valueOf(Survey(m_survey->rules(), cutOut(*m_survey, region, cutout)).value(m_arithmetic));
        }
    }

    void search()
    {
        findWinners(true);
        const Colour first = m_game.toMove();
        if (m_answer.outcome() == cgt::Outcome::Previous)
            setValue(cgt::Game::Zero);

        enter(Stage::WinningMoves);
        std::size_t judged = 0;
        for (const Colour colour : {first, opponent(first)})
            for (MoveReport &move : m_answer.moves)
                if (move.move.colour == colour) {
                    step(judged++, m_answer.moves.size());
                    move.wins = solver().wins(move.move);
                }
    }

    /// The sum of the parts that have a value, but for one.
    cgt::Game sumOfParts(std::optional<std::size_t> except = {})
    {
        cgt::GameList terms;
        for (std::size_t index = 0; index < m_answer.parts.size(); ++index)
            if (m_answer.parts[index] && index != except)
                terms.push_back(m_answer.parts[index]->game);
        return m_arithmetic.sum(terms);
    }

    void findValue()
    {
        enter(Stage::Value);
        if (!m_answer.summary) {
            for (const Points &part : m_survey->parts())
                requireInReach(static_cast<int>(part.size()));
            valueParts(maxGraphPoints);
            setValue(sumOfParts());
        } else if (std::ranges::count(m_answer.parts, false, &std::optional<cgt::Value>::has_value) == 1) {
            // The whole is 0, so the one large part is minus the others.
            *std::ranges::find(m_answer.parts, false, &std::optional<cgt::Value>::has_value) =
                m_arithmetic.valueOf(m_arithmetic.negative(sumOfParts()));
        }
    }

    void setValue(cgt::Game value)
    {
        const ByColour<bool> wins = winsMovingFirst(m_arithmetic.store().outcome(value));
        m_answer.winsMovingFirst = {wins.black, wins.white};
        m_answer.formSize = cgt::formSize(m_arithmetic.store(), value);
        m_answer.summary = cgt::summarise(m_arithmetic, value);
    }

    void compareWithRegions(Cutout cutout)
    {
        RegionSum &regionSum = sumOf(cutout);
        if (!m_topics.regionSums)
            return;
        enter(Stage::Regions);
        if (regionSum.regions.size() == 1 && cutOut(*m_survey, 0, cutout) == m_survey->position())
            regionSum.regions.front() = m_answer.summary->value;
        valueRegions(cutout, m_survey->board().pointCount());
        cgt::GameList terms;
        for (const std::optional<cgt::Value> &region : regionSum.regions)
            terms.push_back(region->game);
        const cgt::Game sum = m_arithmetic.sum(terms);
        const cgt::Game whole = m_answer.summary->value.game;
        regionSum.sum = m_arithmetic.valueOf(sum);
        if (cutout == Cutout::Walled && isSplit() && !m_answer.verdict)
            m_answer.verdict = sum == whole ? Verdict::Cancels : Verdict::Matters;
        regionSum.differenceOutcome = m_arithmetic.compare(whole, sum);
        publish();

        // Term by term, most of a large board cancels before anything is added.
        if (std::ranges::all_of(m_answer.parts, &std::optional<cgt::Value>::has_value) && sum != whole) {
            std::ranges::transform(terms, terms.begin(), [&](cgt::Game term) { return m_arithmetic.negative(term); });
            for (const std::optional<cgt::Value> &part : m_answer.parts)
                terms.push_back(part->game);
            regionSum.difference = m_arithmetic.valueOf(m_arithmetic.sum(terms));
        } else {
            regionSum.difference = m_arithmetic.valueOf(m_arithmetic.difference(whole, sum));
        }
    }

    void valueMoves()
    {
        if (!m_topics.moves)
            return;
        enter(Stage::MoveValues);
        valueParts(maxGraphPoints);
        std::size_t valued = 0;
        for (std::size_t index = 0; index < m_answer.parts.size(); ++index) {
            const Points &part = m_survey->parts()[index];
            const cgt::Game elsewhere = sumOfParts(index);
            for (MoveReport &move : m_answer.moves) {
                if (!std::ranges::binary_search(part, *move.move.point))
                    continue;
                step(valued++, m_answer.moves.size());
                const cgt::Game after = m_arithmetic.sum(
                    elsewhere, m_survey->rules().valueOfPart(*m_survey, part, move.move, m_arithmetic));
                move.value = m_arithmetic.valueOf(after);
                move.wins = move.move.colour == Colour::Black ? m_arithmetic.lessOrEqual(cgt::Game::Zero, after)
                                                              : m_arithmetic.lessOrEqual(after, cgt::Game::Zero);
            }
        }
    }

    const Game &m_game;
    const Topics &m_topics;
    std::optional<Survey> m_survey;
    cgt::Arithmetic m_arithmetic;
    std::unique_ptr<Solver> m_solver;
    Answer &m_answer;
    const std::function<void(const Answer &)> &m_publish;
    Seconds m_lastPublished{};
};

} // namespace

Answer analyse(Question question, const Work &work, const std::function<void(const Answer &)> &publish)
{
    question.game.rules().requireLegal(question.game.position());
    Answer answer{std::make_shared<Question>(std::move(question))};
    if (const std::optional<Interrupted> interruption = attempt([&] { Analyst(answer, work, publish).run(); }))
        answer.interruption = interruption;
    return answer;
}

Answer analyseToKeep(Question question, const Work &work, const std::function<void(const Answer &)> &publish)
{
    // Outside the cap, which the work itself may have reached: the copies are a small share of that.
    cgt::Copier copier(std::make_shared<MemoryAccount>(std::numeric_limits<std::size_t>::max() / 2));
    const auto copied = [&](Answer answer) {
        answer.copyValues(copier);
        return answer;
    };
    return copied(analyse(std::move(question), work, [&](const Answer &answer) {
        if (publish)
            publish(copied(answer));
    }));
}

cgt::Game valueOf(const Game &game, const Work &work)
{
    game.rules().requireShort();
    const Answer answer = analyse({game, {.value = true}}, work);
    if (!answer.summary)
        throw Interrupted(*answer.interruption);
    return answer.summary->value.game;
}

} // namespace liberty
