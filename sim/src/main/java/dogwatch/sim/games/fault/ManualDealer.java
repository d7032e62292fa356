package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.fault.Condition.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Writes a manual. It never sees the device, so the manual gives nothing away about it.
 *
 * @param longerPages how many of the pages get one rule more than the difficulty gives them
 */
record ManualDealer(FaultOptions options, int longerPages, Rng rng) {
    /** A page takes at most one check from each pair, so that no rule merely repeats another. */
    private static final List<List<Check>> PLATE_CHECKS = List.of(
            List.of(Check.SERIAL_ODD, Check.SERIAL_EVEN), List.of(Check.SERIAL_HIGH, Check.SERIAL_LOW),
            List.of(Check.BOLT_ON, Check.BOLT_OFF), List.of(Check.FAN_ON, Check.FAN_OFF));

    private static final List<Check> WIRE_CHECKS =
            List.of(Check.WIRE_IS, Check.NO_WIRE_IS, Check.SEVERAL_WIRES_ARE, Check.ENDS_MATCH);
    private static final List<Integer> DIAL_CHANGES = List.of(1, 2, -1);

    Manual deal() {
        List<ModuleKind> longer = rng.shuffled(List.of(ModuleKind.values())).subList(0, longerPages);
        ToIntFunction<ModuleKind> extra = kind -> longer.contains(kind) ? 1 : 0;
        return new Manual(
                wires(options.wireRules() + extra.applyAsInt(ModuleKind.WIRES)),
                switches(plateConditions(options.plateRules() + extra.applyAsInt(ModuleKind.SWITCHES))),
                keypad(plateConditions(options.plateRules() + extra.applyAsInt(ModuleKind.KEYPAD))),
                dial(plateConditions(options.plateRules() + extra.applyAsInt(ModuleKind.DIAL))));
    }

    private List<Condition> plateConditions(int count) {
        List<Condition> conditions = new ArrayList<>();
        for (List<Check> pair : rng.shuffled(PLATE_CHECKS).subList(0, count)) {
            conditions.add(new Condition(rng.pick(pair), 0, 0));
        }
        return conditions;
    }

    private List<Integer> shuffledRange(int from, int below) {
        return rng.shuffled(IntStream.range(from, below).boxed().toList());
    }

    private WiresPage wires(int wireRules) {
        int wires = options.sizes().wires();
        List<Integer> marks = shuffledRange(0, ModuleKind.WIRES.markValues());
        List<Condition> conditions = plateConditions(Math.min(1, options.plateRules()));
        for (Check check : rng.shuffled(WIRE_CHECKS).subList(0, wireRules)) {
            conditions.add(new Condition(check, marks.remove(0), rng.nextInt(wires)));
        }
        List<Integer> targets = shuffledRange(0, wires);
        List<WiresPage.Rule> rules = new ArrayList<>();
        for (Condition condition : rng.shuffled(conditions)) {
            int wire = condition.check() == Check.SEVERAL_WIRES_ARE
                    ? rng.pick(List.of(WiresPage.HIGHEST, WiresPage.LOWEST))
                    : targets.get(rules.size() % wires);
            rules.add(new WiresPage.Rule(condition, wire));
        }
        return new WiresPage(rules, targets.get(rules.size() % wires));
    }

    private SwitchesPage switches(List<Condition> conditions) {
        List<SwitchesPage.Setting> plain = List.of(SwitchesPage.Setting.ON, SwitchesPage.Setting.OFF);
        List<SwitchesPage.Rule> rules = new ArrayList<>();
        plain.forEach(setting -> rules.add(new SwitchesPage.Rule(setting, null)));
        conditions.forEach(condition -> rules.add(new SwitchesPage.Rule(SwitchesPage.Setting.ON, condition)));
        rules.add(new SwitchesPage.Rule(SwitchesPage.Setting.OPPOSITE, null));
        rng.shuffled(plain).forEach(setting -> rules.add(new SwitchesPage.Rule(setting, null)));
        return new SwitchesPage(rng.shuffled(rules.subList(0, ModuleKind.SWITCHES.markValues())));
    }

    private KeypadPage keypad(List<Condition> conditions) {
        List<Integer> map = new ArrayList<>(shuffledRange(0, KeypadPage.SIDE * KeypadPage.SIDE));
        map.replaceAll(square -> square % ModuleKind.KEYS);
        // The squares around the start all differ, so the first key always depends on the device.
        List<Integer> keys = shuffledRange(0, ModuleKind.KEYS);
        for (int step : List.of(-KeypadPage.SIDE, 1, KeypadPage.SIDE, -1)) {
            map.set(KeypadPage.START + step, keys.remove(0));
        }
        List<KeypadPage.Twist> twists = rng.shuffled(List.of(KeypadPage.Twist.values())).stream()
                .limit(conditions.size())
                .sorted()
                .toList();
        return new KeypadPage(
                map,
                IntStream.range(0, twists.size())
                        .mapToObj(index -> new KeypadPage.Rule(conditions.get(index), twists.get(index)))
                        .toList());
    }

    private DialPage dial(List<Condition> conditions) {
        List<Integer> changes = rng.shuffled(DIAL_CHANGES).subList(0, conditions.size());
        int down = changes.stream().mapToInt(change -> Math.max(0, -change)).sum();
        int up = changes.stream().mapToInt(change -> Math.max(0, change)).sum();
        List<Integer> positions = shuffledRange(down, ModuleKind.DIAL_POSITIONS - up);
        return new DialPage(
                rng.shuffled(IntStream.range(0, ModuleKind.DIAL.markValues())
                        .mapToObj(reading -> positions.get(reading % positions.size()))
                        .toList()),
                IntStream.range(0, changes.size())
                        .mapToObj(index -> new DialPage.Rule(conditions.get(index), changes.get(index)))
                        .toList());
    }
}
