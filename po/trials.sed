# The texts of a trial, as calls that xgettext can read.
s/[\\"]/\\&/g
s/^title \(.*\)/N_("\1")/p
s/^goal \(.*\)/N_("\1")/p
s/^hint \(.*\)/N_("\1")/p
s/^rival [a-z]* \(.*\)/N_("\1")/p
