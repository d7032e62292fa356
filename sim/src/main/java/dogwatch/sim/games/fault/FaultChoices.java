package dogwatch.sim.games.fault;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.PhraseChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lists from which each seat picks what to say. They offer every possible mark and answer alike, so they give nothing away. */
final class FaultChoices {
    private FaultChoices() {}

    /** Puts first the replies to whatever is wanted next, so that each takes one press. */
    static List<PhraseChoice> forTechnician(FaultView.DeviceSide device, Notes told) {
        DeviceModule module = device.liveModule();
        List<PhraseChoice> corrections = IntStream.range(0, module.marks().size())
                .mapToObj(place -> open(
                        "mark" + place,
                        Message.of("fault.pick.more_of", FaultWords.place(module.kind(), place)),
                        marks(module.kind(), place)))
                .toList();
        List<PhraseChoice> others = List.of(
                open("correct", Message.of("fault.pick.correct"), corrections),
                open("serial", Message.of("fault.pick.serial"), serials()),
                open("lamps", Message.of("fault.pick.lamps"), lamps()),
                speak(Topic.SAY_AGAIN.phrase()),
                speak(Topic.TRIED.phrase()),
                speak(Topic.MODULE.about(module.kind())),
                speak(Message.of("fault.pick.hurry"), Topic.HURRY.phrase()));
        Phrase question = device.question();
        if (question == null && told.described()) {
            return others;
        }
        List<PhraseChoice> replies = question == null
                ? marks(module.kind(), told.nextMark())
                : Topic.of(question) == Topic.ASK_SERIAL ? serials() : lamps();
        return Lists.plus(replies, open("others", Message.of("fault.pick.others"), others));
    }

    private static List<PhraseChoice> marks(ModuleKind kind, int place) {
        return IntStream.range(0, kind.markValues())
                .<PhraseChoice>mapToObj(mark -> new PhraseChoice.Speak(
                        Marking.of(Message.of(
                                        "fault.pick.mark", FaultWords.place(kind, place), FaultWords.mark(kind, mark)))
                                .with(FaultWords.printed(kind, mark).symbol()),
                        Topic.MARK.about(kind, place, mark)))
                .toList();
    }

    private static List<PhraseChoice> serials() {
        return IntStream.rangeClosed(1, MakersPlate.HIGHEST_DIGIT)
                .mapToObj(digit -> speak(Topic.SERIAL.phrase(digit)))
                .toList();
    }

    private static List<PhraseChoice> lamps() {
        return IntStream.range(0, MakersPlate.LAMP_STATES)
                .mapToObj(state -> speak(Message.of("fault.lamps." + state), Topic.LAMPS.phrase(state)))
                .toList();
    }

    /** Offers the orders of the open page first, so that key 3 means wire 3, and then three questions. */
    static List<PhraseChoice> forReader(ModuleKind page, Notes heard, Sizes sizes) {
        List<PhraseChoice> questions = List.of(
                heard.described()
                        ? speak(Message.of("fault.pick.start_over"), Topic.START_OVER.phrase())
                        : speak(askForMore(heard)),
                speak(Topic.ASK_SERIAL.phrase()),
                speak(Message.of("fault.pick.ask_lamps"), Topic.ASK_LAMPS.phrase()));
        List<PhraseChoice> orders = orders(page, List.of(), sizes);
        return orders.size() + questions.size() <= PhraseChoice.MOST
                ? Stream.concat(orders.stream(), questions.stream()).toList()
                : Lists.plus(orders, open("ask", Message.of("fault.pick.ask"), questions));
    }

    /** Returns the question for the first thing that the notes lack about the module. */
    static Phrase askForMore(Notes heard) {
        ModuleKind kind = heard.kind();
        return kind == null ? Topic.ASK_MODULE.phrase() : Topic.ASK_MARK.about(kind, heard.nextMark());
    }

    /** An order is built up one value at a time, and is spoken when its last value is picked. */
    private static List<PhraseChoice> orders(ModuleKind kind, List<Integer> begun, Sizes sizes) {
        List<PhraseChoice> orders = new ArrayList<>();
        for (int value = 0; value < sizes.answerValues(kind); value++) {
            List<Integer> values = Lists.plus(begun, value);
            Marking label = Marking.of(Message.of(
                            "fault.pick.order." + Keys.of(kind), FaultWords.value(kind, value), values.size()))
                    .in(Ink.CAUTION);
            orders.add(
                    values.size() == sizes.answerLength(kind)
                            ? new PhraseChoice.Speak(label, Topic.order(new Answer(kind, values)))
                            : new PhraseChoice.Open(Keys.of(kind) + value, label, orders(kind, values, sizes)));
        }
        return orders;
    }

    private static PhraseChoice speak(Phrase phrase) {
        return speak(FaultWords.of(phrase), phrase);
    }

    private static PhraseChoice speak(Message label, Phrase phrase) {
        return new PhraseChoice.Speak(Marking.of(label), phrase);
    }

    private static PhraseChoice open(String id, Message label, List<PhraseChoice> choices) {
        return new PhraseChoice.Open(id, Marking.of(label), choices);
    }
}
