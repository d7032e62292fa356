package dogwatch.fx.games.gas;

import dogwatch.sim.contract.Message;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.GasLevels;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.sim.games.gas.Tank;
import dogwatch.sim.games.gas.TankAccident;
import dogwatch.sim.games.gas.Valve;
import java.util.Optional;
import java.util.stream.Stream;

/** The line under the board. It says what the selected valve would do, or what has gone wrong. */
record GasAdvice(Message words, Level level) {
    /** How good or bad the news is. */
    enum Level {
        PLAIN,
        GOOD,
        CAUTION,
        DANGER,
        /** This try can no longer succeed. */
        LOST
    }

    static GasAdvice of(GasView view) {
        return switch (view.phase()) {
            case WRECKED -> wreck(view);
            case FLUSHING -> say(Level.PLAIN, "flushing");
            case DELIVERING -> say(Level.GOOD, "filled");
            case READY, FLOWING -> inPlay(view);
        };
    }

    private static GasAdvice say(Level level, String key, Object... arguments) {
        return new GasAdvice(Message.of("advice." + key, arguments), level);
    }

    private static GasAdvice wreck(GasView view) {
        return Stream.of(Tank.values())
                .flatMap(tank ->
                        accident("", view.manifold(), tank, view.contents().in(tank)).stream())
                .findFirst()
                .orElseThrow();
    }

    private static Optional<GasAdvice> accident(String tense, Manifold manifold, Tank tank, GasAmount mix) {
        Message name = Message.name("gas_mix.tank", tank);
        return Optional.ofNullable(manifold.accident(tank, mix))
                .map(accident -> accident == TankAccident.FIRE
                        ? say(Level.DANGER, tense + "fire", name, mix.oxygen(), mix.nitrogen())
                        : say(Level.DANGER, tense + "burst", name, mix.total(), manifold.sizeOf(tank)));
    }

    private static GasAdvice inPlay(GasView view) {
        Manifold manifold = view.manifold();
        GasLevels contents = view.contents();
        if (!contents.cabin().fitsIn(manifold.target())) {
            return say(Level.LOST, "spoiled");
        }
        if (manifold.valves().stream().noneMatch(valve -> view.hides(valve) || manifold.harmless(contents, valve))) {
            return say(Level.LOST, "stuck");
        }
        Valve valve = view.selectedValve();
        if (view.hides(valve)) {
            return say(Level.PLAIN, "reading");
        }
        if (!manifold.canOpen(contents, valve)) {
            return say(Level.PLAIN, whyShut(contents, valve));
        }
        return view.forecast()
                .map(mix -> accident("will_", manifold, valve.to(), mix).orElseGet(() -> safeMove(view, mix)))
                .orElse(say(Level.CAUTION, "no_forecast"));
    }

    private static String whyShut(GasLevels contents, Valve valve) {
        if (valve instanceof Valve.Outlet outlet) {
            return contents.in(outlet.from()).total() == 0 ? "tank_empty" : "scrubber_spent";
        }
        return "bottle_empty";
    }

    private static GasAdvice safeMove(GasView view, GasAmount mix) {
        Manifold manifold = view.manifold();
        Tank tank = view.selectedValve().to();
        if (tank == Tank.A && view.contents().scrubs() == manifold.scrubs()) {
            return say(Level.CAUTION, "will_strand");
        }
        if (tank != Tank.CABIN) {
            return say(Level.PLAIN, "will_hold", Message.name("gas_mix.tank", tank), mix.total(), manifold.tankSize());
        }
        if (!mix.fitsIn(manifold.target())) {
            return say(Level.CAUTION, mix.fuel() > 0 ? "will_foul" : "will_overshoot");
        }
        GasAmount missing = manifold.target().minus(mix);
        return missing.total() == 0
                ? say(Level.GOOD, "will_fill")
                : say(Level.PLAIN, "will_leave", missing.oxygen(), missing.nitrogen());
    }
}
