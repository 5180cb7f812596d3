#include "core/study/RowMaker.h"

#include "core/calc/LatexDocument.h"
#include "core/cgt/Operators.h"
#include "core/study/Profile.h"

#include <numeric>

namespace liberty::study {

namespace {

enum Variable { Whole, BareSum, WalledSum, RegionCount, StoneCount, RowCount, ColumnCount };
constexpr std::array variableNames{"board", "bare", "walled", "regions", "stones", "rows", "columns"};

Message inExpression(std::string_view text, const Error &error)
{
    return {translatable("study", "In \"%1\": %2"), text.substr(0, 200), error.message()};
}

std::size_t bytesOf(const TableCell &cell)
{
    return sizeof(cell) + (cell.plain ? cell.plain->size() : 0) + (cell.forPeople ? cell.forPeople->size() : 0);
}

} // namespace

std::size_t Valuation::bytes() const
{
    return std::transform_reduce(columns.begin(), columns.end(), sizeof(Valuation) + bytesOf(value), std::plus(),
                                 bytesOf);
}

RowMaker::RowMaker(const TableRequest &request, Detail detail, Work work)
    : m_request(request),
      m_detail(detail),
      m_work(std::move(work)),
      m_arithmetic(m_work),
      m_words(calc::vocabulary(m_work)),
      m_lease(m_work.budget.memory())
{
    for (std::size_t index = 0; index < variableNames.size(); ++index)
        m_words.constants[variableNames[index]] = [this, index] { return m_now[index]; };
    if (!request.value.empty())
        m_value = compile(request.value);
    if (!request.condition.empty())
        m_condition = compile(request.condition);
    if (detail == Detail::Text)
        for (const std::string &column : request.columns)
            m_columns.push_back(compile(column));
}

cgt::Program RowMaker::compile(const std::string &text)
try {
    cgt::Parser parser(text, m_words);
    cgt::Program program = parser.statement();
    if (!program.defines.empty())
        throw InputError(translatable("study", "A table takes expressions, and no definitions."));
    m_interpreter.requireKnownNames(program);
    for (const cgt::Program::Step &step : program.steps)
        if (const auto *name = std::get_if<cgt::Program::Name>(&step.action))
            for (std::size_t index = 0; index < variableNames.size(); ++index)
                m_isNamed[index] |= cgt::inLowerCase(name->spelling) == variableNames[index];
    return program;
} catch (const InputError &error) {
    throw InputError(inExpression(text, error));
}

cgt::Evaluation RowMaker::run(const cgt::Program &program)
try {
    return m_interpreter.run(program);
} catch (const cgt::Undefined &) {
    throw;
} catch (const InputError &error) {
    throw InputError(inExpression(program.text, error));
}

RowMaker::Variables RowMaker::variablesOf(const Position &position)
{
    const Survey survey(*m_request.rules, position);
    const Board &board = position.board();
    Variables variables{survey.value(m_arithmetic)};
    for (const auto &[variable, cutout] : {std::pair(BareSum, Cutout::Bare), {WalledSum, Cutout::Walled}})
        if (m_isNamed[variable])
            variables[variable] = sumOfRegions(survey, cutout, m_arithmetic);
    for (const auto &[variable, count] : {std::pair(RegionCount, static_cast<int>(survey.regions().size())),
                                          {StoneCount, board.pointCount() - position.count(Cell::Empty)},
                                          {RowCount, board.rows()},
                                          {ColumnCount, board.columns()}})
        if (m_isNamed[variable])
            variables[variable] = m_arithmetic.number(count);
    return variables;
}

RowMaker::Variables RowMaker::exchanged(Variables variables)
{
    for (const Variable variable : {Whole, BareSum, WalledSum})
        variables[variable] = cgt::negativeOf(variables[variable]);
    return variables;
}

const std::shared_ptr<const Valuation> &RowMaker::valuationOf(const Variables &variables)
{
    if (const auto known = m_known.find(variables); known != m_known.end())
        return known->second;
    m_now = variables;
    Valuation valuation = appraise();
    m_lease.makeRoom(m_known);
    if (!valuation.isWanted && !valuation.whyUnjudged)
        return m_known[variables] = m_unwanted;
    m_lease.draw(valuation.bytes());
    return m_known[variables] = std::make_shared<const Valuation>(std::move(valuation));
}

bool RowMaker::meetsConditions()
{
    if (m_value) {
        const cgt::Evaluation value = run(*m_value);
        const auto *game = std::get_if<cgt::Loopy>(&value);
        if (!game)
            throw InputError(translatable("study", "\"%1\" is no value."), m_request.value);
        if (game->base != m_now[Whole] || game->loop != cgt::Loop::None)
            return false;
    }
    if (!m_condition)
        return true;
    const cgt::Evaluation holds = run(*m_condition);
    if (!std::holds_alternative<bool>(holds))
        throw InputError(translatable("study", "\"%1\" is no condition. One would be: board == ^"),
                         m_request.condition);
    return std::get<bool>(holds);
}

Valuation RowMaker::appraise()
{
    try {
        if (!meetsConditions())
            return {.isWanted = false};
    } catch (const cgt::Undefined &error) {
        return {.isWanted = false, .whyUnjudged = error.message()};
    }
    const cgt::Game value = m_now[Whole];
    const cgt::Thermograph &graph = m_interpreter.thermography().of(value);
    Valuation valuation{.outcome = m_arithmetic.store().outcome(value),
                        .mean = graph.mean,
                        .temperature = graph.temperature,
                        .nimber = nimberOf(m_arithmetic.store(), value)};
    if (m_detail == Detail::Text)
        valuation.value = cellOf(value);
    for (const cgt::Program &column : m_columns) {
        try {
            valuation.columns.push_back(cellOf(run(column)));
        } catch (const cgt::Undefined &error) {
            valuation.columns.push_back({.whyUndefined = error.message()});
        }
    }
    return valuation;
}

TableCell RowMaker::cellOf(const cgt::Evaluation &evaluation)
{
    const auto textOf = [&](cgt::Notation notation, std::size_t maxLength) {
        // One game needs no summary, whose thermograph would be worked out anew.
        const auto *game = std::get_if<cgt::Loopy>(&evaluation);
        return game ? toText(valueOf(m_arithmetic, *game), notation, maxLength)
                    : calc::toText(calc::answerOf(m_arithmetic, evaluation), notation, maxLength);
    };
    const bool *truth = std::get_if<bool>(&evaluation);
    return {m_request.wantsPlainText ? textOf(cgt::Notation::Plain, cgt::maxValueText) : std::nullopt,
            m_request.notation ? textOf(*m_request.notation, latex::longestFormula) : std::nullopt,
            truth ? std::optional(*truth) : std::nullopt};
}

} // namespace liberty::study
