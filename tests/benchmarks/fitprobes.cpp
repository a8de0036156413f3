// Fits the probes of resources/probes.json to a set of interviews, and prints that file.
// usage: fit_probes tests/corpus/practice > resources/probes.json

#include "core/interview/meaning.h"
#include "core/speech/engine.h"
#include "core/speech/modellibrary.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <iostream>

using namespace earmark;
using namespace earmark::interview;

namespace {

constexpr double HighestScore = 4;

struct Example
{
    QList<Sentence> sentences;
    int score = 0; ///< 0 if it is evidence of nothing.
};

struct Point
{
    Meaning meaning;
    double target = 0;
};

Example exampleOf(const QJsonValue &said, int score)
{
    Transcript transcript;
    for (const QString &word : said["text"].toString().split(u' '))
        transcript.words.append({word});
    return {sentencesOf(transcript), score};
}

QList<QJsonValue> linesOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal() << path << file.errorString();
    QList<QJsonValue> lines;
    while (!file.atEnd())
        lines += QJsonValue::fromJson(file.readLine());
    return lines;
}

QList<Example> examplesIn(const QDir &folder)
{
    QList<Example> examples;
    for (const QJsonValue &answer : linesOf(folder.filePath("answers.jsonl")))
        examples += exampleOf(answer, answer["score"].toInt());
    for (const QJsonValue &script : linesOf(folder.filePath("interviews.jsonl"))) {
        QHash<qsizetype, int> scores;
        for (const QJsonValue truth : script["truth"].toObject()) {
            for (const QJsonValue evidence : truth["evidence"].toArray())
                scores.insert(evidence["turn"].toInteger(), truth["score"].toInt());
        }
        const QJsonArray turns = script["turns"].toArray();
        for (qsizetype turn = 0; turn < turns.size(); ++turn) {
            if (turns[turn]["speaker"] == role::Candidate)
                examples += exampleOf(turns[turn], scores.value(turn));
        }
    }
    return examples;
}

/// Ridge regression with a penalty of one, by gradient descent.
QJsonObject fit(const QList<Point> &points)
{
    constexpr int Steps = 2000;
    const float rate = 1.F / float(points.size());
    Probe probe{Meaning(MeaningSize)};
    for (int step = 0; step < Steps; ++step) {
        Probe slope{probe.weights};
        for (const auto &[meaning, target] : points) {
            const double error = probe(meaning) - target;
            slope.weights += float(error) * meaning;
            slope.bias += error;
        }
        probe.weights -= rate * slope.weights;
        probe.bias -= double(rate) * slope.bias;
    }
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    QJsonArray weights;
    for (const float weight : probe.weights)
        weights += rounded(weight);
    return {{"bias", rounded(probe.bias)}, {"weights", weights}};
}

QJsonValue fitProbes(const QList<Example> &examples, const Embeddings &embeddings)
{
    QList<Point> substance;
    QList<Point> merit;
    for (const auto &[sentences, score] : examples) {
        const Meaning meaning = meaningOf(sentences, embeddings);
        substance.append({meaning, score > 0 ? 1. : 0.});
        if (score > 0)
            merit.append({meaning, (score - 1) / (HighestScore - 1)});
    }
    return QJsonObject{{"substance", fit(substance)}, {"merit", fit(merit)}};
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication application(argc, argv);
    const QList<Example> examples = examplesIn(QCoreApplication::arguments().value(1));
    QStringList texts;
    for (const Example &example : examples)
        std::ranges::transform(example.sentences, std::back_inserter(texts), &Sentence::text);

    ModelLibrary model(ModelLibrary::defaultFolder(), embeddingCatalogue());
    Engine engine(model.folder());
    model.require()
        .then(&engine, [&](const Result<> &) { return engine.embed(texts); })
        .unwrap()
        .then(&engine, [&](const Result<Embeddings> &embeddings) {
            if (!embeddings)
                qFatal() << embeddings.error().message;
            const QByteArray json = fitProbes(examples, *embeddings).toJson(QJsonDocument::Compact);
            std::cout << json.toStdString() << '\n';
            QMetaObject::invokeMethod(&application, &QCoreApplication::quit, Qt::QueuedConnection);
        });
    return QCoreApplication::exec();
}
