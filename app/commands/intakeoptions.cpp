#include "app/commands/intakeoptions.h"

#include "app/commands/invocation.h"

namespace earmark {

QList<QCommandLineOption> filingOptions()
{
    return {
        {"form", Command::tr("The form to fill in, such as invoice."), "id", DefaultForm},
        {"tenant", Command::tr("Whose records these are."), "name", DefaultTenant},
        {"locale", Command::tr("How the speakers say dates and money, such as en-GB."), "locale"},
        {"recorded", Command::tr("When it was recorded, such as 2026-05-27."), "date"},
    };
}

QList<QCommandLineOption> intakeOptions()
{
    const QList<QCommandLineOption> handling{
        {"engine", Command::tr("Who transcribes: local, whisper-small, or a provider."), "name",
         OnDevice},
        {"extractor", Command::tr("Who reads the fields: local, or a language model."), "name",
         OnDevice},
        {"description", Command::tr("A written description that goes with the recording."), "text"},
        {"bulk", Command::tr("Let other work go first, and use a provider's batch API.")},
        {"team", Command::tr("Hand them to the team's workers.")},
    };
    return filingOptions() + handling;
}

Result<IntakeOptions> readIntakeOptions(const Invocation &invocation)
{
    return readFilingOptions(invocation).transform([&invocation](IntakeOptions options) {
        options.engine = invocation.value("engine");
        options.extractor = invocation.value("extractor");
        options.description = invocation.value("description");
        options.isBulk = invocation.has("bulk");
        options.isForWorkers = invocation.has("team");
        return options;
    });
}

Result<IntakeOptions> readFilingOptions(const Invocation &invocation)
{
    IntakeOptions options{invocation.value("form"), invocation.value("tenant")};
    if (invocation.has("locale")) {
        // For a country that it does not know, QLocale would quietly pick another.
        const QString name = invocation.value("locale").replace(u'_', u'-');
        options.locale = QLocale(name);
        const QString understood = options.locale->name(QLocale::TagSeparator::Dash) + u'-';
        if (options.locale->language() == QLocale::C
            || !understood.startsWith(name.section(u'.', 0, 0) + u'-', Qt::CaseInsensitive))
            return fail(ErrorKind::Input,
                        Command::tr("“%1” is not a locale such as en-GB.").arg(name));
    }
    if (invocation.has("recorded")) {
        const QString date = invocation.value("recorded");
        options.recorded = QDate::fromString(date, Qt::ISODate);
        if (!options.recorded->isValid())
            return fail(ErrorKind::Input,
                        Command::tr("“%1” is not a date such as 2026-05-27.").arg(date));
    }
    return options;
}

} // namespace earmark
