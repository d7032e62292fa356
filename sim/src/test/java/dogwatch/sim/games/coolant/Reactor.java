package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import java.util.List;
import java.util.function.Predicate;

/** A match of Coolant Balancing, with the moves that tests make on it. */
record Reactor(Match<CoolantOptions, CoolantAction, CoolantView> match) {
    static final CoolantGame GAME = new CoolantGame();

    static Reactor at(int difficulty, long seed, List<Modifier> modifiers) {
        return new Reactor(Match.start(GAME, Setup.practice(GAME, difficulty, modifiers, seed, Player.HUMAN)));
    }

    static Reactor plain() {
        return at(3, 1, List.of());
    }

    static Reactor under(ModifierType type, double intensity) {
        return at(3, 1, List.of(Modifier.drill(type, intensity)));
    }

    /** The valves that steer the core to a temperature, for a player with no reaction time. */
    static Valves steering(
            double heating, double coreError, double loopError, CoolantView.Pump pump, double efficiency) {
        double cooling = Math.max(0, heating + coreError);
        double primary = Math.min(1, cooling / (pump.primaryPower() * efficiency));
        double secondary = Numbers.clamp((cooling + 0.2 * loopError) / pump.ventPower(), 0, 1);
        return new Valves(primary, efficiency < 1 && loopError > 0 ? secondary : Math.min(secondary, 1 - primary));
    }

    CoolantView view() {
        return match.view(Seat.FIRST);
    }

    double core() {
        return view().core().temperature();
    }

    double loop() {
        return view().loop().temperature();
    }

    void open(double primary, double secondary, int ticks) {
        match.act(Seat.FIRST, new CoolantAction.SetValves(primary, secondary));
        for (int tick = 0; tick < ticks; tick++) {
            match.step();
        }
    }

    /** Steers to a temperature until the condition holds or the match ends. */
    void hold(double temperature, Predicate<CoolantView> until) {
        while (!match.over() && !until.test(view())) {
            CoolantView view = view();
            Valves valves = steering(
                    view.core().heating(),
                    core() - temperature,
                    loop() - 50,
                    view.pump(),
                    view.loop().efficiency());
            open(valves.primary(), valves.secondary(), 1);
        }
    }

    Result holdToTheEnd(double temperature) {
        hold(temperature, view -> false);
        return finish();
    }

    Result finish() {
        return match.runToEnd().result();
    }
}
