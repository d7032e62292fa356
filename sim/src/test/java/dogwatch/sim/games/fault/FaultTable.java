package dogwatch.sim.games.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A match of Fault Isolation with a person in each seat. Either can be handed to a bot at any time. */
final class FaultTable {
    static final FaultGame GAME = new FaultGame();

    final Match<FaultOptions, CrewAction, FaultView> match;
    final Seat technician;
    final Seat reader;
    private final Map<Seat, Bot<FaultView, CrewAction>> bots = new LinkedHashMap<>();

    FaultTable(int difficulty, long seed, Modifier... modifiers) {
        MiniGameContext context = MiniGameContext.practice(GAME.info().definition(), difficulty, List.of(modifiers));
        match = Match.start(
                GAME, new Setup<>(context, seed, 1, List.of(Player.HUMAN, Player.HUMAN), GAME.options(difficulty)));
        technician = new Seat(match.view(Seat.FIRST).device() != null ? 0 : 1);
        reader = new Seat(1 - technician.index());
    }

    FaultTable seat(Seat seat, SkillProfile profile) {
        Rng rng = new Rng(match.setup().seed()).split("seat " + seat.index());
        bots.put(seat, seat.equals(technician) ? new TechnicianBot(profile, rng) : new ReaderBot(profile, rng));
        return this;
    }

    FaultView.DeviceSide device() {
        return match.view(technician).device();
    }

    FaultView.ManualSide manual() {
        return match.view(reader).manual();
    }

    FaultView.Tally tally() {
        return match.view(reader).tally();
    }

    Answer right() {
        return manual().manual().answerFor(device().liveModule(), device().plate());
    }

    /** Returns a wrong answer that has not been tried. */
    Answer wrong() {
        Rng rng = new Rng(1);
        return Stream.generate(() -> right().altered(match.setup().options().sizes(), rng))
                .filter(answer -> !device().wrong().contains(answer))
                .findFirst()
                .orElseThrow();
    }

    /** Works the device until the answer is committed. */
    void commit(Answer answer) {
        FaultView.Tally before = tally();
        while (tally().equals(before)) {
            assertThat(match.act(technician, CrewAction.Work.of(DevicePanel.stepTowards(answer, device().liveModule())))
                            .accepted())
                    .isTrue();
        }
    }

    /** Says a phrase to its end. */
    void say(Seat seat, Phrase phrase) {
        assertThat(match.act(seat, new CrewAction.Say(phrase)).accepted())
                .as("%s is accepted", phrase)
                .isTrue();
        runUntil(() -> !match.view(seat).talk().speaking());
    }

    void run(double seconds) {
        int end = match.tick() + Ticks.of(seconds);
        runUntil(() -> match.tick() >= end);
    }

    void runUntil(BooleanSupplier condition) {
        while (!match.over() && !condition.getAsBoolean()) {
            bots.forEach((seat, bot) -> bot.decide(match.view(seat)).forEach(action -> match.act(seat, action)));
            match.step();
        }
    }

    List<Topic> saidBy(Seat seat) {
        return match.view(seat).talk().lines().stream()
                .filter(line -> line.seat() == seat.index())
                .map(line -> Topic.of(line.phrase()))
                .toList();
    }

    Result result() {
        runUntil(() -> false);
        return match.ending().orElseThrow().result();
    }
}
