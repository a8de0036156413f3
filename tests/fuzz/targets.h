#pragma once

#include <QByteArray>

#include <array>

/// Each target gives any bytes to a parser, and aborts unless what comes back keeps its promises.
namespace earmark::fuzz {

void spokenValues(const QByteArray &text);
void transcriptFile(const QByteArray &file);
void csvFile(const QByteArray &file);
void formFile(const QByteArray &file);
void extraction(const QByteArray &text);
void providerReply(const QByteArray &body);
void modelAnswer(const QByteArray &json);
void retryAfter(const QByteArray &lines);

struct Target
{
    const char *name; ///< Also of its folder of seeds.
    void (*run)(const QByteArray &);
};

inline constexpr std::array Targets{
    Target{"spoken", spokenValues},   Target{"transcript", transcriptFile},
    Target{"csv", csvFile},           Target{"form", formFile},
    Target{"extraction", extraction}, Target{"reply", providerReply},
    Target{"answer", modelAnswer},    Target{"retryafter", retryAfter},
};

} // namespace earmark::fuzz

#define REQUIRE(condition)                                                                         \
    ((condition) ? void() : qFatal("%s:%d: %s is false", __FILE__, __LINE__, #condition))
