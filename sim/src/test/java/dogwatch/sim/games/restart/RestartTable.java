package dogwatch.sim.games.restart;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.Phrase;
import dogwatch.sim.talk.Talk;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A match of Cold Restart with a person in each seat. Any seat can be handed to a bot at any time. */
final class RestartTable {
    static final RestartGame GAME = new RestartGame();

    final Match<RestartOptions, CrewAction, RestartView> match;
    final List<Integer> seats;
    private final Map<Integer, RestartBot> bots = new LinkedHashMap<>();

    RestartTable(int size, int difficulty, long seed, Modifier... modifiers) {
        MiniGameContext context = MiniGameContext.practice(GAME.info().definition(), difficulty, List.of(modifiers));
        match = Match.start(
                GAME, new Setup<>(context, seed, 1, Collections.nCopies(size, Player.HUMAN), GAME.options(difficulty)));
        seats = IntStream.range(0, size).boxed().toList();
    }

    /** Returns a match for two in which the first seat's first instruction is about that kind of control. */
    static RestartTable asking(ControlKind kind, Modifier... modifiers) {
        return LongStream.iterate(1, seed -> seed + 1)
                .mapToObj(seed -> new RestartTable(2, 3, seed, modifiers))
                .filter(table -> table.instruction(0).kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    RestartTable seat(int seat, SkillProfile profile) {
        bots.put(seat, new RestartBot(profile, new Rng(match.setup().seed()).split("seat " + seat)));
        return this;
    }

    RestartView view(int seat) {
        return match.view(new Seat(seat));
    }

    RestartView.Tally tally() {
        return view(0).tally();
    }

    Setting instruction(int seat) {
        return view(seat).prompt().setting();
    }

    int ownerOf(Setting setting) {
        return Lists.find(
                seats,
                seat -> view(seat).controls().stream()
                        .anyMatch(control -> control.name().fits(setting.name())));
    }

    RestartView.PanelControl controlFor(Setting setting) {
        return Lists.find(
                view(ownerOf(setting)).controls(), control -> control.name().fits(setting.name()));
    }

    Verdict work(int seat, String control, int value) {
        return match.act(new Seat(seat), new CrewAction.Work(control, value));
    }

    /** Puts the setting's control at the value. */
    void put(Setting setting, int value) {
        assertThat(work(ownerOf(setting), controlFor(setting).id(), value).accepted())
                .isTrue();
    }

    /** Carries out the instruction that has the least time left. */
    void doAnInstruction() {
        runUntil(() -> seats.stream().anyMatch(seat -> instruction(seat) != null));
        int before = tally().done();
        Setting oldest = seats.stream()
                .filter(seat -> instruction(seat) != null)
                .min(Comparator.comparing(seat -> view(seat).prompt().timeLeft()))
                .map(this::instruction)
                .orElseThrow();
        put(oldest, oldest.value());
        runUntil(() -> tally().done() > before);
    }

    /** Does every step, and waits for the starter keys to unlock. */
    RestartTable atTheStarter() {
        while (view(0).starter() == null) {
            doAnInstruction();
        }
        runUntil(() -> !view(0).starter().locked());
        return this;
    }

    int caller() {
        return Lists.find(seats, seat -> view(seat).starter().key() != null);
    }

    int key() {
        return view(caller()).starter().key();
    }

    Verdict say(int seat, Phrase phrase) {
        return match.act(new Seat(seat), new CrewAction.Say(phrase));
    }

    List<Phrase> saidBy(int seat) {
        return view(seat).talk().lines().stream()
                .filter(line -> line.seat() == seat)
                .map(Talk.Line::phrase)
                .toList();
    }

    void run(double seconds) {
        int end = match.tick() + Ticks.of(seconds);
        runUntil(() -> match.tick() >= end);
    }

    void runUntil(BooleanSupplier condition) {
        while (!match.over() && !condition.getAsBoolean()) {
            bots.forEach((seat, bot) -> bot.decide(view(seat)).forEach(action -> match.act(new Seat(seat), action)));
            match.step();
        }
    }

    Result result() {
        runUntil(() -> false);
        return match.ending().orElseThrow().result();
    }
}
