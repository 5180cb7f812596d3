#include "core/study/Table.h"

namespace liberty::study {

namespace {

class Tabulator {
public:
    Tabulator(const TableRequest &request, const Budget &budget, const std::function<bool(const Row &)> &take,
              const std::function<void()> &pause)
        : m_request(request), m_budget(budget), m_take(take), m_pause(pause)
    {
    }

    TableTotals run()
    {
        m_totals.interruption = attempt([this] { m_request.isOfStrips() ? scanStrips() : scanAll(); });
        // Even after a stop, the best so far are worth showing. They were written out when they were found.
        for (const auto &[key, row] : m_chosen)
            if (!pass(row))
                break;
        return m_totals;
    }

private:
    /// Among the rows with one key, one is chosen.
    using Key = std::pair<cgt::Dyadic, int>;

    bool choosesRows() const
    {
        return m_request.ask != Ask::All && m_request.ask != Ask::Smallest && m_request.ask != Ask::Repeats;
    }

    void scanAll()
    {
        TableRequest request = m_request;
        request.isUpToSymmetry |= request.ask != Ask::All;
        scanBoards(request, choosesRows() ? RowMaker::Detail::Figures : RowMaker::Detail::Text, m_budget,
                   [this](std::span<const Row> rows, const Work &work) {
                       const bool goesOn =
                           std::ranges::all_of(rows, [&](const Row &row) { return consider(row, work); });
                       m_pause();
                       return goesOn;
                   });
    }

    void scanStrips()
    {
        const Work work = Work::fresh(m_budget);
        RowMaker maker(m_request, RowMaker::Detail::Text, work);
        const std::vector<Arrangement> strips = stripsOf(m_request);
        std::vector<Row> rows;
        cgt::GameList values;
        const std::optional<Interrupted> interruption = attempt([&] {
            for (const Arrangement &strip : strips) {
                m_budget.setSteps(m_totals.boards, strips.size());
                const RowMaker::Variables variables = maker.variablesOf(strip.position());
                const Row row{strip, maker.valuationOf(variables)};
                if (!consider(row, work))
                    break;
                m_pause();
                if (row.valuation->isWanted) {
                    rows.push_back(row);
                    values.push_back(variables.front());
                }
            }
        });
        if (m_request.ask == Ask::Repeats) // With no limit of its own, since a stop must not lose it.
            findRepetitions(rows, values, {work.store, Budget(m_budget.memory())});
        if (interruption)
            throw Interrupted(*interruption);
    }

    void findRepetitions(const std::vector<Row> &rows, cgt::Options values, const Work &work)
    {
        cgt::Arithmetic arithmetic(work);
        const StepBetween ofValues = [&](int from, int to) {
            const Valuation &earlier = *rows[from].valuation;
            const Valuation &later = *rows[to].valuation;
            const cgt::Dyadic step = later.mean - earlier.mean;
            const bool fits = work.store->height(values[from]) == work.store->height(values[to]) &&
                              arithmetic.sum(values[from], arithmetic.number(step)) == values[to];
            return fits ? std::optional(step) : std::nullopt;
        };
        const StepBetween ofOutcomes = [&](int from, int to) {
            return rows[from].valuation->outcome == rows[to].valuation->outcome ? std::optional<cgt::Dyadic>(0)
                                                                                : std::nullopt;
        };
        for (const bool isOfOutcomes : {false, true})
            for (const Pattern &pattern :
                 findPatterns(static_cast<int>(rows.size()), isOfOutcomes ? ofOutcomes : ofValues))
                m_totals.repetitions.push_back(
                    {isOfOutcomes, pattern, rows[pattern.start].board,
                     pattern.breaksAt ? std::optional(rows[*pattern.breaksAt].board) : std::nullopt});
    }

    bool consider(const Row &row, const Work &work)
    {
        const Valuation &valuation = *row.valuation;
        ++m_totals.boards;
        if (valuation.whyUnjudged && m_totals.unjudged++ == 0)
            m_totals.whyUnjudged = valuation.whyUnjudged;
        if (!valuation.isWanted)
            return true;
        if (!choosesRows())
            return pass(row) && m_request.ask != Ask::Smallest;
        if (const std::optional<Key> key = keyOf(row))
            if (const auto held = m_chosen.find(*key);
                held == m_chosen.end() || beats(valuation, *held->second.valuation))
                m_chosen.insert_or_assign(*key, described(row, work));
        return true;
    }

    std::optional<Key> keyOf(const Row &row) const
    {
        const Valuation &valuation = *row.valuation;
        const Key ofSize(row.board.rows * row.board.columns, row.board.rows);
        switch (m_request.ask) {
        case Ask::Numbers: return valuation.isNumber() ? std::optional(Key(valuation.mean, 0)) : std::nullopt;
        case Ask::Nimbers: return valuation.nimber ? std::optional(Key(*valuation.nimber, 0)) : std::nullopt;
        case Ask::LargestNimber: return valuation.nimber ? std::optional(ofSize) : std::nullopt;
        default: return ofSize;
        }
    }

    bool beats(const Valuation &rival, const Valuation &held) const
    {
        return m_request.ask == Ask::Hottest ? rival.temperature > held.temperature : rival.nimber > held.nimber;
    }

    /// The work's store has its value already.
    Row described(const Row &row, const Work &work) const
    {
        RowMaker maker(m_request, RowMaker::Detail::Text, work);
        return {row.board, maker.valuationOf(maker.variablesOf(row.board.position()))};
    }

    bool pass(const Row &row)
    {
        ++m_totals.rows;
        for (std::size_t column = 0; column < row.valuation->columns.size(); ++column)
            if (const std::optional<bool> truth = row.valuation->columns[column].truth)
                m_totals.truths[column] += *truth;
        return m_take(row);
    }

    const TableRequest &m_request;
    const Budget &m_budget;
    const std::function<bool(const Row &)> &m_take;
    const std::function<void()> &m_pause;
    TableTotals m_totals;
    std::map<Key, Row> m_chosen;
};

Message describeRepetition(const Repetition &repetition)
{
    const auto sizeText = [](const Arrangement &board) { return fmt::format("{}x{}", board.rows, board.columns); };
    const Pattern &pattern = repetition.pattern;
    const Message claim(repetition.isOfOutcomes ? translatable("study", "From %1 the outcomes repeat with period %2")
                        : pattern.step == 0
                            ? translatable("study", "From %1 the values repeat with period %2")
                            : translatable("study", "From %1 the values repeat with period %2, adding %3 each time"),
                        sizeText(repetition.start), pattern.period, pattern.step.toString());
    if (repetition.breaksAt)
        return {translatable("study", "%1, until the pattern breaks at %2."), claim, sizeText(*repetition.breaksAt)};
    return {translatable("study", "%1, as far as this table goes. That is no proof for longer strips."), claim};
}

} // namespace

void requireSound(const TableRequest &request)
{
    const RowMaker compiles(request, RowMaker::Detail::Text, Work::fresh());
    if (request.isOfStrips())
        stripsOf(request);
}

TableTotals tabulate(const TableRequest &request, const Budget &budget, const std::function<bool(const Row &)> &take,
                     const std::function<void()> &pause)
{
    requireSound(request);
    return Tabulator(request, budget, take, pause).run();
}

std::vector<Message> describe(const TableRequest &request, const TableTotals &totals)
{
    const bool hasLeftCopiesOut = request.isUpToSymmetry || (request.ask != Ask::All && !request.isOfStrips());
    std::vector<Message> sentences{{hasLeftCopiesOut
                                        ? translatable("study", "Rows: %1. Boards looked at, up to symmetry: %2.")
                                        : translatable("study", "Rows: %1. Boards looked at: %2."),
                                    totals.rows, totals.boards}};
    if (totals.interruption)
        sentences.emplace_back(translatable("study", "Incomplete: this covers only the boards that were finished."));
    for (const auto &[column, count] : totals.truths)
        sentences.emplace_back(translatable("study", "Rows in which %1 holds: %2."), request.columns[column], count);
    if (totals.whyUnjudged)
        sentences.emplace_back(translatable("study", "Boards left out because the condition is undefined: %1. %2"),
                               totals.unjudged, *totals.whyUnjudged);
    if (request.ask == Ask::Repeats && std::ranges::all_of(totals.repetitions, &Repetition::isOfOutcomes))
        sentences.emplace_back(translatable("study", "No period shows in the values."));
    std::ranges::transform(totals.repetitions, std::back_inserter(sentences), describeRepetition);
    return sentences;
}

} // namespace liberty::study
