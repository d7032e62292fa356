package dogwatch.sim.contract;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that must handle every case of a sealed type. Java 17 cannot switch over one, so an architecture test checks
 * that the method has an {@code instanceof} for each case, and the build fails when a new case is left out.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Exhaustive {
    Class<?> value();

    /** The cases that the method handles without testing for them, as in a last {@code else}. */
    Class<?>[] otherwise() default {};
}
