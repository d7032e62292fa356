package dogwatch.sim.talk;

import java.util.List;

/** Something that a player says. Its game gives the topic a meaning, and says what the numbers stand for. */
public record Phrase(String topic, List<Integer> numbers) {
    public Phrase {
        numbers = List.copyOf(numbers);
    }

    public static Phrase of(String topic, Integer... numbers) {
        return new Phrase(topic, List.of(numbers));
    }

    public int number(int index) {
        return numbers.get(index);
    }
}
