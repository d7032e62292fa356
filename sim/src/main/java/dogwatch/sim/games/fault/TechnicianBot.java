package dogwatch.sim.games.fault;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.Talk;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bot at the device. It describes the live module unasked, answers questions, and does as it is told. */
final class TechnicianBot implements Bot<FaultView, CrewAction> {
    /** The chance of saying a thing wrongly, as a multiple of the aim error. */
    private static final double SLIP_RATE = 1.2;

    private static final int REACTIONS_TO_LOOK = 2;
    private static final int REMINDER_TICKS = Ticks.of(12);

    /** It is patient for long enough that a slow reader is not overruled. */
    private static final int FIRST_GUESS_TICKS = Ticks.of(36);

    private static final int NEXT_GUESS_TICKS = Ticks.of(8);

    private final SkillProfile profile;
    private final Rng rng;

    private int linesHeard;
    private int unheardTicks;
    private int quietTicks;
    private boolean moduleAskedFor;
    private @Nullable Answer guess;
    private @Nullable CrewAction intended;
    private int waitTicks;

    TechnicianBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    @Override
    public List<CrewAction> decide(FaultView view) {
        listen(view);
        CrewAction next = nextMove(view, requireNonNull(view.device()));
        if (!Objects.equals(next, intended)) {
            intended = next;
            waitTicks = next instanceof CrewAction.Say
                    ? REACTIONS_TO_LOOK * profile.reactionTicks()
                    : profile.reactionTicks() + profile.pressTicks();
        }
        if (next == null || --waitTicks > 0) {
            return List.of();
        }
        intended = null;
        if (next instanceof CrewAction.Say say) {
            quietTicks = 0;
            moduleAskedFor = false;
            return List.of(new CrewAction.Say(
                    rng.chance(SLIP_RATE * profile.aimError()) ? garbled(say.phrase()) : say.phrase()));
        }
        return List.of(next);
    }

    private void listen(FaultView view) {
        unheardTicks++;
        quietTicks++;
        for (Talk.Line line : view.talk().after(linesHeard)) {
            linesHeard = line.number();
            quietTicks = 0;
            if (line.seat() != view.seat()) {
                unheardTicks = 0;
                guess = null;
                moduleAskedFor = Topic.of(line.phrase()) == Topic.ASK_MODULE
                        && view.notes().kind() == null;
            }
        }
    }

    private @Nullable CrewAction nextMove(FaultView view, FaultView.DeviceSide device) {
        DeviceModule module = device.liveModule();
        Answer order = device.order();
        boolean sound = order != null
                && order.kind() == module.kind()
                && !device.wrong().contains(order);
        Answer answer = sound ? order : guess(view.sizes(), device);
        if (answer != null && !device.locked()) {
            return CrewAction.Work.of(DevicePanel.stepTowards(answer, module));
        }
        Phrase phrase = view.talk().speaking() || sound ? null : nextPhrase(view.notes(), device);
        return phrase == null ? null : new CrewAction.Say(phrase);
    }

    private @Nullable Answer guess(Sizes sizes, FaultView.DeviceSide device) {
        ModuleKind kind = device.liveModule().kind();
        if (guess != null && (guess.kind() != kind || device.wrong().contains(guess))) {
            guess = null;
            unheardTicks = FIRST_GUESS_TICKS - NEXT_GUESS_TICKS;
        }
        while (unheardTicks >= FIRST_GUESS_TICKS
                && (guess == null || device.wrong().contains(guess))) {
            guess = new Answer(
                    kind,
                    IntStream.range(0, sizes.answerLength(kind))
                            .mapToObj(place -> rng.nextInt(sizes.answerValues(kind)))
                            .toList());
        }
        return guess;
    }

    private @Nullable Phrase nextPhrase(Notes told, FaultView.DeviceSide device) {
        DeviceModule module = device.liveModule();
        Answer order = device.order();
        Phrase question = device.question();
        if (order != null) {
            return order.kind() == module.kind() ? Topic.TRIED.phrase() : Topic.MODULE.about(module.kind());
        } else if (question != null) {
            return Topic.of(question) == Topic.ASK_SERIAL
                    ? Topic.SERIAL.phrase(device.plate().lastDigit())
                    : Topic.LAMPS.phrase(device.plate().lamps());
        } else if (!told.described() && module.legible()) {
            return Topic.MARK.about(
                    module.kind(), told.nextMark(), module.marks().get(told.nextMark()));
        } else if (quietTicks >= REMINDER_TICKS && unheardTicks >= 2 * REMINDER_TICKS) {
            return Topic.HURRY.phrase();
        }
        return moduleAskedFor || quietTicks >= REMINDER_TICKS ? Topic.MODULE.about(module.kind()) : null;
    }

    private Phrase garbled(Phrase phrase) {
        return switch (Topic.of(phrase)) {
            case MARK ->
                Topic.MARK.about(
                        Topic.kindIn(phrase),
                        phrase.number(1),
                        Slips.other(phrase.number(2), Topic.kindIn(phrase).markValues(), rng));
            case SERIAL -> Topic.SERIAL.phrase(1 + Slips.other(phrase.number(0) - 1, MakersPlate.HIGHEST_DIGIT, rng));
            case LAMPS -> Topic.LAMPS.phrase(Slips.other(phrase.number(0), MakersPlate.LAMP_STATES, rng));
            default -> phrase;
        };
    }
}
