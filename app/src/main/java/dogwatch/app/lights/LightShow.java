package dogwatch.app.lights;

import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.lights.Fixture;
import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.format.lights.Rule;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Works out what every fixture should show, from the ship, the fixture's rules and any lamp test. */
final class LightShow {
    private final List<Fixture> fixtures;
    private final Effects effects;
    private final ShipLight shipLight;
    private final ShipNews news = new ShipNews();

    /** Each switch's guard, by the fixture's id. */
    private final Map<String, SwitchGuard> guards = new HashMap<>();

    /** When each rule last had its cue. Two fixtures can have equal rules, and a pause ends only a switch's. */
    private final IdentityHashMap<Rule, Long> cuedAt = new IdentityHashMap<>();

    /** These wait for the next target, so that one which comes in the middle of a beat is still shown in full. */
    private final Set<String> waitingCues = new HashSet<>();

    private boolean waitingHit;
    private boolean waitingEnding;
    private boolean begun;
    private ShipView view;
    private ShipConditions conditions;

    LightShow(LightsFile file, ShipView first) {
        fixtures = file.fixtures();
        effects = new Effects(file.flashes());
        shipLight = new ShipLight(effects);
        fixtures.stream()
                .filter(Fixture::isSwitch)
                .forEach(fixture -> guards.put(fixture.id(), new SwitchGuard((double) fixture.longestOnMillis())));
        view = first;
        conditions = new ShipConditions(first.state());
        readNews();
    }

    @SuppressWarnings("ReferenceEquality") // comparing two ships would cost more than it saves
    void see(ShipView latest) {
        if (latest == view) {
            return;
        }
        if (!latest.watchId().equals(view.watchId())) {
            cuedAt.clear();
            waitingCues.clear();
        }
        view = latest;
        conditions = new ShipConditions(latest.state());
        readNews();
    }

    private void readNews() {
        for (ShipEvent event : news.since(view)) {
            waitingHit |= ShipNews.isHit(event);
            waitingEnding |= event instanceof ShipEvent.WatchEnded;
            if (event instanceof ShipEvent.Cue cue) {
                waitingCues.add(cue.name());
            }
        }
        if (paused()) {
            forgetSwitchesCues();
        }
    }

    /** Returns the levels of every fixture's channels, in the file's order. */
    FlashLimiter.Target target(long now, Optional<LampTest.Step> test) {
        boolean sudden = !begun || test.isPresent() || (waitingHit && effects.flashes());
        begun = true;
        beginWhatWaits(now);
        IntStream.Builder levels = IntStream.builder();
        for (Fixture fixture : fixtures) {
            Light light = test.map(step -> underTest(fixture, step)).orElseGet(() -> inPlay(fixture, now));
            SwitchGuard guard = guards.get(fixture.id());
            if (guard != null) {
                boolean was = guard.isOn();
                guard.update(now, light.plain() > 0);
                light = guard.isOn() ? Light.FULL : Light.DARK;
                // A switch must never be sent a level between off and on.
                sudden |= was != guard.isOn();
            }
            light.levels(fixture).forEach(levels);
        }
        return new FlashLimiter.Target(levels.build().toArray(), sudden);
    }

    private void beginWhatWaits(long now) {
        if (waitingHit) {
            shipLight.hit(now);
        }
        if (waitingEnding) {
            shipLight.ended(now);
        }
        if (!waitingCues.isEmpty()) {
            fixtures.stream()
                    .filter(fixture -> !(fixture.isSwitch() && paused()))
                    .flatMap(fixture -> fixture.rules().stream())
                    .filter(rule -> rule.cues().stream()
                            .anyMatch(cue -> NameMatcher.match(cue, waitingCues).isPresent()))
                    .filter(rule -> conditions.allHold(rule.when()))
                    .forEach(rule -> cuedAt.put(rule, now));
        }
        waitingCues.clear();
        waitingHit = false;
        waitingEnding = false;
    }

    private void forgetSwitchesCues() {
        fixtures.stream()
                .filter(Fixture::isSwitch)
                .flatMap(fixture -> fixture.rules().stream())
                .forEach(cuedAt::remove);
    }

    /** The other fixtures go dark, but a fixed dimmer stays up, as it may be the tested lamp's master channel. */
    private static Light underTest(Fixture fixture, LampTest.Step step) {
        if (fixture.id().equals(step.fixture().id())) {
            return step.shown().light();
        }
        return fixture.rules().stream()
                .filter(rule -> rule.always() && fixture.type() == Fixture.Type.DIMMER)
                .findFirst()
                .map(LightShow::lightOf)
                .orElse(Light.DARK);
    }

    private Light inPlay(Fixture fixture, long now) {
        if (fixture.isSwitch() && paused()) {
            return Light.DARK;
        }
        for (Rule rule : fixture.rules()) {
            if (applies(rule, now)) {
                return effects.apply(
                        paused() ? Rule.Effect.STEADY : rule.effect(),
                        lightOf(rule),
                        now - cuedAt.getOrDefault(rule, 0L));
            }
        }
        return fixture.follows() ? shipLight.at(now, view.state()) : Light.DARK;
    }

    /** A cue outlasts the watch, since a story's last one comes with its ending. Conditions do not. */
    private boolean applies(Rule rule, long now) {
        if (rule.cues().isEmpty()) {
            return rule.always() || (view.state().running() && conditions.allHold(rule.when()));
        }
        Long since = cuedAt.get(rule);
        return since != null && now - since < rule.millis();
    }

    private static Light lightOf(Rule rule) {
        return Light.of(rule.colour(), 1).times(rule.level());
    }

    private boolean paused() {
        return view.state().running() && view.state().moderation().paused();
    }
}
