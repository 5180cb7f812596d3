#include "core/split/Files.h"

#include "core/record/OutputFile.h"
#include "core/record/TextFile.h"

#include <QCryptographicHash>
#include <nlohmann/json.hpp>

namespace liberty::split {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Task, turn, parent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Job, tasks, seed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Result, turn, moverWins, nodes, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plan, question, seed, expectsWin, depth, tasksPerJob, favourites, jobs)

namespace {

constexpr int filesVersion = 1;
constexpr std::size_t largestFile = 1024 * megabyte;

std::string sha256Of(std::string_view text)
{
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).toHex().toStdString();
}

std::string sealed(std::string_view format, const nlohmann::json &content)
{
    const nlohmann::json file{
        {"format", format}, {"version", filesVersion}, {"content", content}, {"sha256", sha256Of(content.dump())}};
    return file.dump(1) + '\n';
}

template <class Content>
Content unsealed(std::string_view format, const Path &path)
try {
    const nlohmann::json file = nlohmann::json::parse(record::readFileBytes(path, largestFile));
    if (file.at("format") != format)
        throw InputError(translatable("command", "%1 is no file of the kind %2."), path.string(), format);
    if (file.at("version") != filesVersion)
        throw InputError(translatable("command", "%1 needs another version of Liberty Lab."), path.string());
    if (file.at("sha256") != sha256Of(file.at("content").dump()))
        throw InputError(translatable("command", "%1 is damaged: its checksum does not match."), path.string());
    return file.at("content").get<Content>();
} catch (const nlohmann::json::exception &) {
    throw InputError(translatable("command", "%1 is damaged, or is no file of the kind %2."), path.string(), format);
}

} // namespace

Plan readPlan(const Path &file)
{
    return unsealed<Plan>("liberty-plan", file);
}

void write(const Path &file, const Plan &plan)
{
    record::writeFile(file, sealed("liberty-plan", plan));
}

Job readJob(const Path &file)
{
    return unsealed<Job>("liberty-job", file);
}

void write(const Path &file, const Job &job)
{
    const std::string text = sealed("liberty-job", job);
    if (std::error_code missing;
        std::filesystem::file_size(file, missing) != text.size() || record::readFileBytes(file, largestFile) != text)
        record::writeFile(file, text);
}

Result readResult(const Path &file)
{
    return unsealed<Result>("liberty-result", file);
}

void write(const Path &file, const Result &result)
{
    record::writeFile(file, sealed("liberty-result", result));
}

Path resultFileOf(const TurnName &turn)
{
    return sha256Of(turn).substr(0, 32) + ".result";
}

void makeFolder(const Path &folder)
{
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        throw InputError(translatable("record", "Cannot write %1: %2"), folder.string(), error.message());
}

} // namespace liberty::split
