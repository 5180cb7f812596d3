#include "core/longgame/laps/PositionIndex.h"

#include "core/longgame/laps/Frontier.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <map>

namespace liberty::longgame {
namespace {

constexpr std::uint32_t deadEnd = ~std::uint32_t{0};
constexpr int wordBits = 32;

/// A table of completions is kept at every so many free points. A look-up tries all the ways to the next one.
constexpr int freePointsPerTable = 6;

std::span<const Cell> choicesAt(Cell cell)
{
    static constexpr std::array cells{Cell::Empty, Cell::Black, Cell::White, Cell::Hole};
    return cell == Cell::Empty ? std::span(cells).first(3) : std::span(std::ranges::find(cells, cell), 1);
}

/// The corners of the smallest rectangle that holds a shape.
std::pair<Coordinate, Coordinate> extentOf(const Position &shape)
{
    Coordinate low{Board::maxSide, Board::maxSide};
    Coordinate high;
    for (const Point point : shape.board().points())
        if (const Coordinate at = shape.board().coordinateOf(point); shape[point] != Cell::Hole) {
            low = {std::min(low.row, at.row), std::min(low.column, at.column)};
            high = {std::max(high.row, at.row), std::max(high.column, at.column)};
        }
    return {low, high};
}

/// Turns sums of words, the lowest first, into words.
void carryInto(std::span<std::uint32_t> words, std::span<const std::uint64_t> sums)
{
    std::uint64_t carry = 0;
    for (std::size_t word = 0; word < words.size(); ++word, carry >>= wordBits)
        words[word] = static_cast<std::uint32_t>(carry += sums[word]);
}

/// Numbers frontiers as they are met.
class FrontierNumbers {
public:
    std::uint32_t numberOf(Frontier frontier, MemoryLease &lease)
    {
        lease.makeRoom(m_numbers);
        const auto [entry, isNew] = m_numbers.try_emplace(frontier, static_cast<std::uint32_t>(m_list.size()));
        if (isNew) {
            if (m_list.size() == m_list.capacity())
                lease.draw((m_list.size() + 1) * sizeof(Frontier));
            m_list.push_back(frontier);
        }
        return entry->second;
    }

    const std::vector<Frontier> &list() const { return m_list; }

private:
    absl::flat_hash_map<Frontier, std::uint32_t> m_numbers;
    std::vector<Frontier> m_list;
};

} // namespace

PositionIndex::PositionIndex(Position shape, const Budget &budget)
    : m_shape(std::move(shape)), m_lease(std::make_unique<MemoryLease>(budget.memory())), m_tables(planSteps())
{
    countCompletions(linkFrontiers(budget), budget);
    m_count = completions(0, 0);
}

PositionIndex::PositionIndex(Position shape, std::vector<Table> tables, std::unique_ptr<MemoryLease> lease)
    : m_shape(std::move(shape)), m_lease(std::move(lease)), m_tables(std::move(tables))
{
    planSteps();
    m_count = completions(0, 0);
}

int PositionIndex::planSteps()
{
    const auto [low, high] = extentOf(m_shape);
    std::map<std::pair<int, Cell>, int> links;
    for (int column = low.column; column <= high.column; ++column)
        for (int row = 0; row <= high.row - low.row; ++row) {
            const Point point = m_shape.board().pointAt({low.row + row, column});
            const int table = links.try_emplace({row, m_shape[point]}, static_cast<int>(links.size())).first->second;
            m_steps.push_back({point, row, choicesAt(m_shape[point]), table});
        }
    int tables = static_cast<int>(links.size());
    m_steps.push_back({.completions = tables++});
    Integer arrangements = 1;
    int freePoints = 0;
    for (auto step = m_steps.rbegin() + 1; step != m_steps.rend(); ++step) {
        arrangements *= step->choices.size();
        step->words = static_cast<int>(mpz_sizeinbase(arrangements.get_mpz_t(), 2) - 1) / wordBits + 1;
        if (step->choices.size() > 1 && ++freePoints % freePointsPerTable == 0)
            step->completions = tables++;
    }
    return tables;
}

void PositionIndex::resize(Table &table, std::size_t size)
{
    const std::size_t before = table.size();
    m_lease->draw(size * sizeof(std::uint32_t));
    table.reserve(size);
    table.resize(size);
    m_lease->release(before * sizeof(std::uint32_t));
}

/// Columns that are alike share their links, so each frontier is worked out once, not once in every column.
std::vector<std::size_t> PositionIndex::linkFrontiers(const Budget &budget)
{
    MemoryLease scratch(budget.memory());
    Meter meter(budget);
    std::vector<FrontierNumbers> rows(std::ranges::max(m_steps, {}, &Step::row).row + 1);
    rows.front().numberOf({}, scratch);
    std::vector<std::size_t> frontiers;
    for (const Step &step : std::span(m_steps).first(m_steps.size() - 1)) {
        budget.setSteps(frontiers.size(), 2 * m_steps.size());
        Table &links = m_tables[step.links];
        const std::size_t known = links.size() / step.choices.size();
        const std::size_t count = frontiers.emplace_back(rows[step.row].list().size());
        if (count > known)
            resize(links, count * step.choices.size());
        FrontierNumbers &following = rows[(step.row + 1) % rows.size()];
        for (std::size_t number = known, link = known * step.choices.size(); number < count; ++number) {
            meter.tick();
            for (const Cell cell : step.choices) {
                const std::optional<Frontier> next = rows[step.row].list()[number].with(step.row, cell);
                links[link++] = next ? following.numberOf(*next, scratch) : deadEnd;
            }
        }
    }
    Table &last = m_tables[*m_steps.back().completions];
    resize(last, rows.front().list().size());
    std::ranges::transform(rows.front().list(), last.begin(), &Frontier::isLegal);
    return frontiers;
}

void PositionIndex::countCompletions(const std::vector<std::size_t> &frontiers, const Budget &budget)
{
    // Tables that are not kept take turns in these two.
    std::array<Table, 2> passing;
    const Table *later = &m_tables[*m_steps.back().completions];
    for (std::size_t index = frontiers.size(); index-- > 0;) {
        budget.check();
        budget.setSteps(2 * m_steps.size() - index, 2 * m_steps.size());
        const Step &step = m_steps[index];
        const std::size_t laterWords = m_steps[index + 1].words;
        Table &table = step.completions ? m_tables[*step.completions] : passing[index % 2];
        if (table.size() < frontiers[index] * step.words)
            resize(table, frontiers[index] * step.words);
        std::vector<std::uint64_t> sums(step.words);
        for (std::uint32_t frontier = 0; frontier < frontiers[index]; ++frontier) {
            std::ranges::fill(sums, 0);
            for (std::size_t choice = 0; choice < step.choices.size(); ++choice)
                if (const std::uint32_t next = successor(step, frontier, choice); next != deadEnd)
                    for (std::size_t word = 0; word < laterWords; ++word)
                        sums[word] += (*later)[next * laterWords + word];
            carryInto(std::span(table).subspan(frontier * sums.size(), sums.size()), sums);
        }
        later = &table;
    }
    m_lease->release((passing[0].size() + passing[1].size()) * sizeof(std::uint32_t));
}

std::uint32_t PositionIndex::successor(const Step &step, std::uint32_t frontier, std::size_t choice) const
{
    return m_tables[step.links][frontier * step.choices.size() + choice];
}

Integer PositionIndex::completions(std::size_t step, std::uint32_t frontier) const
{
    std::vector<std::uint64_t> sums(m_steps[step].words);
    addCompletions(step, frontier, sums);
    Table words(sums.size());
    carryInto(words, sums);
    Integer total;
    mpz_import(total.get_mpz_t(), words.size(), -1, sizeof(std::uint32_t), 0, 0, words.data());
    return total;
}

void PositionIndex::addCompletions(std::size_t step, std::uint32_t frontier, std::span<std::uint64_t> sums) const
{
    if (frontier == deadEnd)
        return;
    const Step &here = m_steps[step];
    if (here.completions) {
        const std::size_t words = here.words;
        for (std::size_t word = 0; word < words; ++word)
            sums[word] += m_tables[*here.completions][frontier * words + word];
        return;
    }
    for (std::size_t choice = 0; choice < here.choices.size(); ++choice)
        addCompletions(step + 1, successor(here, frontier, choice), sums);
}

Position PositionIndex::positionAt(Integer rank) const
{
    Position position = m_shape;
    std::uint32_t frontier = 0;
    for (std::size_t index = 0; index + 1 < m_steps.size(); ++index) {
        const Step &step = m_steps[index];
        std::size_t choice = 0;
        for (; choice + 1 < step.choices.size(); ++choice) {
            const Integer skipped = completions(index + 1, successor(step, frontier, choice));
            if (rank < skipped)
                break;
            rank -= skipped;
        }
        position.set(step.point, step.choices[choice]);
        frontier = successor(step, frontier, choice);
    }
    return position;
}

Integer PositionIndex::rankOf(const Position &position) const
{
    Integer rank;
    std::uint32_t frontier = 0;
    for (std::size_t index = 0; index + 1 < m_steps.size(); ++index) {
        const Step &step = m_steps[index];
        std::size_t choice = 0;
        for (; choice + 1 < step.choices.size() && step.choices[choice] != position[step.point]; ++choice)
            rank += completions(index + 1, successor(step, frontier, choice));
        frontier = successor(step, frontier, choice);
        if (frontier == deadEnd)
            throw std::invalid_argument("Only a legal position has a rank.");
    }
    return rank;
}

IndexSource computingIndexes(const Budget &budget)
{
    return [budget](const Position &shape) { return std::make_shared<PositionIndex>(shape, budget); };
}

Integer leastPositionsOf(const Position &shape)
{
    constexpr int rowsInBand = 5;
    const auto [low, high] = extentOf(shape);
    Integer product = 1;
    for (int top = low.row; top <= high.row; top += rowsInBand) {
        Position band = shape;
        for (const Point point : shape.board().points())
            if (const int row = shape.board().coordinateOf(point).row; row < top || row >= top + rowsInBand)
                band.set(point, Cell::Hole);
        product *= PositionIndex(band, {}).count();
    }
    return product;
}

} // namespace liberty::longgame
