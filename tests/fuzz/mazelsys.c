/* An axiom, and then a rule on each line. */
#include "fuzz.h"
#include "grammar.h"
#include "turtle.h"

void fuzz(Input *input) {
    Grammar grammar = {0};
    Text word = {0};
    Random random = random_from(1, 0);
    bool ok = input_line(input) == READ_ITEM && grammar_set_axiom(&grammar, input->text.items);
    while (ok && input_line(input) == READ_ITEM)
        ok = grammar_add_rule(&grammar, input->text.items);
    if (ok && grammar_check_growth(&grammar, 3) && grammar_expand(&grammar, 1, &random, &word))
        figure_measure(&(Figure){text_string(&word), 60});
    text_free(&word);
    grammar_free(&grammar);
}
