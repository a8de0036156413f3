#include "app/commands/invocation.h"
#include "app/commands/recordprinting.h"
#include "core/forms/forms.h"
#include "core/review/records.h"

namespace earmark {
namespace {

void printForms(Invocation &call, const QList<std::shared_ptr<const Form>> &forms)
{
    call.printTable({"id", "version", "title", "class"}, forms, [](const auto &form) {
        return QJsonArray{form->id, form->version, form->title, nameOf(form->dataClass)};
    });
}

Exit add(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return importForm(workspace, call.arguments().first()).transform([&call](const auto &form) {
            call.announceQueue();
            printForms(call, {form});
        });
    });
}

Exit show(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return loadFormFile(workspace, call.arguments().first())
            .transform([&call](const QByteArray &file) { call.out().write(file); });
    });
}

Exit reread(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return rereadOutdatedRecords(workspace, call.arguments().first())
            .and_then([&](const QList<RecordId> &ids) {
                call.announce(ids);
                return printRecords(call, workspace, ids, Detail::Line);
            });
    });
}

Exit list(Invocation &call)
{
    return call.inWorkspace([&call](Workspace &workspace) {
        return loadForms(workspace).transform(std::bind_front(printForms, std::ref(call)));
    });
}

} // namespace

QList<Command> formCommands()
{
    return {
        {"forms add", "FILE", Command::tr("Add a form, or a new version of one."), {}, add},
        {"forms list", {}, Command::tr("List the forms."), {}, list},
        {"forms show", "ID", Command::tr("Print the file of a form's newest version."), {}, show},
        {"forms reextract",
         "ID",
         Command::tr("Queue the open records that were read under an older version."),
         {},
         reread},
    };
}

} // namespace earmark
