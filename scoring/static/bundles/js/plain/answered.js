(function(){history.replaceState(null,"",location.href);})();
