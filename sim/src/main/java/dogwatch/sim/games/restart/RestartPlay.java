package dogwatch.sim.games.restart;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.talk.Conversation;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.sim.talk.Talk;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match of Cold Restart. */
final class RestartPlay implements Play<CrewAction, RestartView> {
    private final RestartOptions options;
    private final int seats;
    private final int steps;
    private final int mostMistakes;
    private final int restTicks;
    private final double swapChance;
    private final Panels panels;
    private final Instructions instructions;
    private final Conversation conversation = new Conversation();
    private Rng swapRng;
    private Rng ignitionRng;
    private @Nullable Ignition ignition;
    private int tick;
    private int done;
    private int missed;
    private int wrong;
    private int misfires;
    private int linesNoted;
    private @Nullable Result result;

    RestartPlay(Setup<RestartOptions> setup, Rng rng) {
        options = setup.options();
        seats = setup.seats().size();
        Numbers.require("seats", seats, RestartOptions.FEWEST_SEATS, RestartOptions.MOST_SEATS);
        steps = options.steps().wholeAt(seats);
        mostMistakes = options.mistakes().wholeAt(seats);
        RestartOptions.Handicaps full = options.handicaps();
        restTicks = Ticks.of(
                options.timing().restSeconds() + full.extraRestSeconds() * setup.intensity(ModifierType.LOW_POWER));
        swapChance = full.swapChance() * setup.intensity(ModifierType.GLITCH);
        panels = new Panels(
                seats,
                options.controls(),
                full.crackedLabelsAt(setup.intensity(ModifierType.DAMAGE)),
                rng.split("panels"));
        instructions = new Instructions(setup, panels, rng.split("instructions"));
        swapRng = rng.split("swaps");
        ignitionRng = rng.split("ignition");
        instructions.dealDue(tick);
    }

    @Override
    @Exhaustive(value = CrewAction.class, otherwise = CrewAction.Work.class)
    public Verdict act(Seat seat, CrewAction action) {
        if (action instanceof CrewAction.Say say) {
            return say(seat, say.phrase());
        }
        ControlInput input = ((CrewAction.Work) action).input();
        if (!view(seat).panel().takes(input)) {
            return Verdict.refuse("cold_restart.refused.control");
        }
        if (ignition != null) {
            ignition.press(seat.index(), input.value(), tick);
            if (ignition.fired()) {
                result = grader().restarted(Ticks.toSeconds(tick));
            }
        } else {
            ControlState control =
                    Lists.find(panels.of(seat.index()), each -> each.id().equals(input.control()));
            control.move(input.value(), tick + restTicks);
            if (!control.moving()) {
                judge(control, true);
            }
        }
        return Verdict.accept();
    }

    private Verdict say(Seat seat, Phrase phrase) {
        if (!PhraseChoice.phrasesIn(view(seat).choices()).contains(phrase)) {
            return Verdict.refuse("cold_restart.refused.phrase");
        }
        Verdict verdict = conversation.say(seat, phrase, RestartPhrases.wordsIn(phrase));
        if (verdict.accepted() && ignition != null) {
            ignition.begun(phrase);
        }
        return verdict;
    }

    /** Judges a control that has been used. The dial or slider that was asked for may rest anywhere on its way. */
    private void judge(ControlState control, boolean changed) {
        Instructions.Instruction asked = instructions.about(control);
        if (asked != null && asked.setting().equals(control.setting())) {
            complete(asked);
        } else if (asked != null ? !control.kind().travels() : changed && !control.forgivenAt(tick)) {
            control.mark(RestartView.Mark.WRONG, tick);
            wrong++;
            endIfTooManyMistakes();
        }
    }

    private void complete(Instructions.Instruction instruction) {
        instruction.control().mark(RestartView.Mark.RIGHT, tick);
        instructions.end(instruction, RestartView.Status.DONE, tick);
        if (++done == steps) {
            instructions.withdrawAll();
            ignition = new Ignition(options.timing(), seats, tick, ignitionRng);
        } else if (swapRng.chance(swapChance)) {
            panels.swapTwo(instruction.owner(), swapRng);
        }
    }

    private void endIfTooManyMistakes() {
        if (tally().mistakes() == mostMistakes) {
            result = grader().tooManyMistakes();
        }
    }

    private boolean atThePanels() {
        return ignition == null && result == null;
    }

    @Override
    public void tick() {
        tick++;
        conversation.tick();
        if (ignition != null) {
            tickIgnition(ignition);
            return;
        }
        for (int seat = 0; seat < seats; seat++) {
            for (int place = 0; place < options.controls(); place++) {
                ControlState control = panels.of(seat).get(place);
                if (control.restsBy(tick) && atThePanels()) {
                    judge(control, control.rest());
                }
            }
            Instructions.Instruction overdue = instructions.overdue(seat, tick);
            if (overdue != null && atThePanels()) {
                expire(overdue);
            }
        }
        if (atThePanels()) {
            instructions.dealDue(tick);
        }
    }

    private void expire(Instructions.Instruction instruction) {
        ControlState control = instruction.control();
        // A dial that reached its place in time counts, even if it has not yet come to rest.
        if (control.moving() && control.setting().equals(instruction.setting())) {
            control.rest();
            complete(instruction);
        } else {
            instructions.end(instruction, RestartView.Status.MISSED, tick);
            missed++;
            endIfTooManyMistakes();
        }
    }

    private void tickIgnition(Ignition last) {
        if (last.misfires(tick)) {
            misfires++;
            endIfTooManyMistakes();
        }
        for (Talk.Line line : conversation.heardBy(Seat.FIRST).after(linesNoted)) {
            linesNoted = line.number();
            Phrase next = last.finished(line.phrase(), tick);
            if (next != null) {
                conversation.say(new Seat(line.seat()), next, RestartPhrases.wordsIn(next));
            }
        }
    }

    private RestartView.Tally tally() {
        return new RestartView.Tally(done, steps, missed + wrong + misfires, mostMistakes);
    }

    private RestartGrader grader() {
        return new RestartGrader(options, tally(), Message.of("cold_restart.reason.tally", missed, wrong, misfires));
    }

    @Override
    public RestartView view(Seat seat) {
        int index = seat.index();
        return new RestartView(
                index,
                seats,
                conversation.heardBy(seat),
                tally(),
                panels.view(index, tick),
                instructions.view(index, tick),
                ignition == null ? null : ignition.view(index, tick));
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : grader().outOfTime();
    }

    @Override
    public void digest(Digest out) {
        panels.digest(out);
        instructions.digest(out);
        conversation.digest(out);
        swapRng.digest(out);
        ignitionRng.digest(out);
        if (ignition != null) {
            ignition.digest(out);
        }
        out.add(done).add(missed).add(wrong).add(misfires);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        panels.redealAllBut(seat.index(), rng);
        instructions.redealAllBut(seat.index(), tick, rng);
        swapRng = new Rng(rng.nextLong());
        ignitionRng = new Rng(rng.nextLong());
        if (ignition != null) {
            ignition.redealAllBut(seat.index(), rng);
        }
        return true;
    }
}
